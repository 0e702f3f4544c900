import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { numberIn } from "../../common/collections.js";
import { identifiersOf } from "../identifiers.js";
import { spellingsOf, type CountedEntity, type Entity, type Links } from "../identity/entity.js";
import { letters, plainWords } from "../identity/spelling.js";
import { advisorsOf, authorsOf, examinersOf, venueOf } from "../links.js";
import type { Catalogue, WorkSummary } from "./catalogue.js";
import type { Lookup } from "./lookup.js";

/** Titles are filed under this many of their first letters. */
export const OPENING = 32;
/** A shorter title turns up in citations by chance. */
const SHORTEST_TITLE = 10;
const ROWS_A_TURN = 2000;

/** The ways into the catalogue. They know nothing of what may be shown: the gate is asked of all that they find. */
export interface Lookups {
  byVenue: Lookup<Links>;
  byAuthor: Lookup<Links>;
  byAdvisor: Lookup<Links>;
  byExaminer: Lookup<Links>;
  byCited: Lookup<Links>;
  /** These three are by `checksum`, which spares millions of texts and now and then finds a row too many. */
  byIdentifier: Lookup<WorkSummary>;
  byOpening: Lookup<WorkSummary>;
  byName: Lookup<CountedEntity>;
  /** By the number that a word of the name has in `nameWords`. */
  byWord: Lookup<CountedEntity>;
}

export function lookupsOf({ works, links, entities, nameWords }: Omit<Catalogue, "lookups">): Lookups {
  return {
    byVenue: links.lookup(venueOf),
    byAuthor: links.lookup(authorsOf),
    byAdvisor: links.lookup(advisorsOf),
    byExaminer: links.lookup(examinersOf),
    byCited: links.lookup(({ cites }) => cites),
    byIdentifier: works.lookup((work) => identifiersOf(work).map(checksum)),
    byName: entities.lookup((entity) => signsOf(entity).map(checksum)),
    byWord: entities.lookup((entity) => wordsOf(entity).map((word) => numberIn(nameWords, word))),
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
  return haveBeginnings(wordsOf(entity), beginnings);
}

export function haveBeginnings(words: string[], beginnings: string[]): boolean {
  return beginnings.every((beginning) => words.some((word) => word.startsWith(beginning)));
}

function wordsOf(entity: Entity): string[] {
  return plainWords(spellingsOf(entity).join(" "));
}

/** Of the people and venues of which `isNamedBy` holds, ascending. */
export function idsNamed({ entities, nameWords, lookups }: Catalogue, beginnings: string[]): number[] {
  lookups.byWord.catchUp();
  // For each id, how many of the beginnings it has been found to have.
  const matched = new Uint16Array(entities.end);
  let wanted = 0;
  for (const beginning of new Set(beginnings)) {
    let matches = 0;
    for (const [word, number] of nameWords) {
      if (!word.startsWith(beginning)) continue;
      lookups.byWord.some(number, (id) => {
        if (matched[id] !== wanted) return;
        matched[id]++;
        matches++;
      });
    }
    if (matches === 0) return [];
    wanted++;
  }
  const found: number[] = [];
  for (let id = 0; wanted > 0 && id < matched.length; id++) if (matched[id] === wanted) found.push(id);
  return found;
}
