import { distinct } from "../../collections.js";
import type { Site } from "../site.js";
import type { Query, ReasonCode } from "../types.js";
import type { Desk } from "./desk.js";

export type ReadingDetails = object;
export const readingDesk: Desk = { schemas: {}, advise: () => ({}) };
export const relatedDesk: Desk = { schemas: {}, advise: () => ({}) };

/** The keys of the works that a reader has used, oldest first. */
export function historyOf({ history = [] }: Query, { gate }: Site): Promise<number[] | ReasonCode> {
  const keys = distinct(history.map((work) => gate.find(work)?.key));
  return Promise.resolve(keys.length > 0 ? keys : "no-history");
}
