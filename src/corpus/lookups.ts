import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { Catalogue, WorkSummary } from "./catalogue.js";
import { identifiersOf } from "./identifiers.js";
import { spellingsOf, type CountedEntity, type Entity, type Links } from "./identity/entity.js";
import { letters, plainWords } from "./identity/spelling.js";
import type { Lookup } from "./table.js";

/** Titles are filed under this many of their first letters. */
export const OPENING = 32;
/** A shorter title turns up in citations by chance. */
const SHORTEST_TITLE = 10;
const ROWS_A_TURN = 2000;

/** The ways into the catalogue. They know nothing of what may be shown: the gate is asked of all that they find. */
export interface Lookups {
  byAuthor: Lookup<Links, number>;
  byAdvisor: Lookup<Links, number>;
  byExaminer: Lookup<Links, number>;
  byCited: Lookup<Links, number>;
  /** These three are by `checksum`, which spares millions of texts and now and then finds a row too many. */
  byIdentifier: Lookup<WorkSummary, number>;
  byOpening: Lookup<WorkSummary, number>;
  byName: Lookup<CountedEntity, number>;
  byWord: Lookup<CountedEntity, string>;
}

export function lookupsOf({ works, links, entities }: Omit<Catalogue, "lookups">): Lookups {
  return {
    byAuthor: links.lookup(({ authors }) => authors),
    byAdvisor: links.lookup(({ advisors }) => advisors),
    byExaminer: links.lookup(({ committee }) => committee),
    byCited: links.lookup(({ cites }) => cites),
    byIdentifier: works.lookup((work) => identifiersOf(work).map(checksum)),
    byName: entities.lookup((entity) => signsOf(entity).map(checksum)),
    byWord: entities.lookup(wordsOf),
    byOpening: works.lookup(({ title }) => {
      const opening = letters(title).slice(0, OPENING);
      return opening.length < SHORTEST_TITLE ? [] : [checksum(opening)];
    }),
  };
}

/** Brings them up to date between requests, so that no visitor has to wait for it. */
export async function fileAhead(lookups: Lookups, stop: AbortSignal): Promise<void> {
  for (const lookup of Object.values(lookups) as Lookups[keyof Lookups][])
    while (!stop.aborted && !lookup.catchUp(ROWS_A_TURN)) await setImmediate();
}

export function checksum(text: string): number {
  return crc32(text) | 0;
}

/** The same for a name in any order of its words. */
export function nameKey(spelling: string): string {
  return plainWords(spelling).sort().join(" ");
}

/** The names and identifiers that a person can be asked for by. */
export function signsOf(entity: Entity): string[] {
  return [...spellingsOf(entity).map(nameKey), ...(entity.identifiers ?? [])];
}

/** Whether one of the words in the spellings of a name has each of the beginnings. */
export function isNamedBy(beginnings: string[], entity: Entity): boolean {
  const words = wordsOf(entity);
  return beginnings.every((beginning) => words.some((word) => word.startsWith(beginning)));
}

function wordsOf(entity: Entity): string[] {
  return plainWords(spellingsOf(entity).join(" "));
}

/** Of the people and venues of which `isNamedBy` holds, ascending. */
export function idsNamed({ entities, lookups: { byWord } }: Catalogue, beginnings: string[]): number[] {
  const wanted = [...new Set(beginnings)];
  const words = [...byWord.keys()];
  const matched = new Uint16Array(entities.end);
  const found: number[] = [];
  for (const [done, beginning] of wanted.entries()) {
    found.length = 0;
    for (const word of words.filter((each) => each.startsWith(beginning)))
      for (const id of byWord.idsUnder(word)) {
        if (matched[id] !== done) continue;
        matched[id]++;
        found.push(id);
      }
    if (found.length === 0) break;
  }
  return [...Int32Array.from(found).sort()];
}
