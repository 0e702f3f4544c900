import { distinct } from "../../collections.js";
import { QueryError } from "../../errors.js";
import { readerHistory } from "../../readers/histories.js";
import { userOfToken } from "../../readers/tokens.js";
import type { Site } from "../site.js";
import type { Query, ReasonCode } from "../types.js";
import type { Desk } from "./desk.js";

export type ReadingDetails = object;
export const readingDesk: Desk = { schemas: {}, advise: () => ({}) };
export const relatedDesk: Desk = { schemas: {}, advise: () => ({}) };

/** The keys of the works that a reader has used, oldest first. */
export async function historyOf({ history = [], reader }: Query, site: Site): Promise<number[] | ReasonCode> {
  const { gate } = site;
  const stored = reader ? await storedHistory(reader, site) : [];
  const works = [
    ...stored.map((key) => gate.show(gate.copies.standingKey(key))),
    ...history.map((work) => gate.find(work)),
  ];
  const keys = distinct(works.map((work) => work?.key));
  return keys.length > 0 ? keys : "no-history";
}

async function storedHistory(token: string, { store, settings }: Site): Promise<number[]> {
  if (!settings["events.enabled"])
    throw new QueryError('"reader" cannot be used while reader events are off; give "history" instead.');
  return readerHistory(store, settings, await userOfToken(settings, token));
}
