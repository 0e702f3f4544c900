// Made-up readers of the made-up college.
import { createHmac } from "node:crypto";
import { importEvents } from "../../src/readers/import.js";
import { storeSetting } from "../../src/store/settings.js";
import { toLines } from "./cli.js";
import { college, LINKED_WORKS } from "./college.js";
import { scratchFile } from "./scratch.js";

export const SECRET = "a made-up secret of more than 32 characters";

export const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

/** Signed by hand, as a host without a library would. */
export function token(sub, { secret = SECRET, alg = "HS256", ...claims } = {}) {
  const parts = [{ alg }, { sub, exp: inSeconds(600), ...claims }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${alg === "none" ? "" : createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

export const reads = (user, ...works) => works.map((work) => ({ user, work, action: "read" }));

/** A college with events on, and `record` to import some. */
export async function readersCollege(works = LINKED_WORKS) {
  const site = await college(works);
  await storeSetting(site.store, "events.enabled", true);
  await storeSetting(site.store, "events.secret", SECRET);
  const record = (events, options = {}) =>
    importEvents(site.store, [scratchFile("events.jsonl", toLines(events))], options);
  return { ...site, record };
}
