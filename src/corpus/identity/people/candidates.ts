import { collisions, compareText, distinct, forNearPairs, NEIGHBOURS } from "../../../common/collections.js";
import { colleaguesOf } from "./context.js";
import { fullFormsOf } from "./familiar-names.js";
import { isInitial, type Name } from "./name.js";
import type { Profile } from "./profiles.js";

/** Each way of blocking gives a name a few keys. Two names are compared only if they share one. */
const BLOCKINGS: ((name: Name) => string[])[] = [bySurnameAndInitial, byGivenNameAndStart, byWordsInAnyOrder];

/** Visits the pairs of profiles that are worth comparing, some more than once. Their number grows linearly. */
export function forCandidates(profiles: Profile[], visit: (a: Profile, b: Profile) => void): void {
  const comparable = profiles.filter(({ name }) => name.words.length > 0);
  for (const keysOf of BLOCKINGS) {
    for (const block of collisions(comparable, ({ name }) => keysOf(name)).values()) {
      if (block.length <= NEIGHBOURS) forNearPairs(block, visit);
      else for (const part of collisions(block.sort(byForm), tiesOf).values()) forNearPairs(part, visit);
    }
  }
}

/** Among all the Y. Wangs, only a shared given name or colleague could make a match. */
function tiesOf({ name: { words }, mentions }: Profile): Set<string | number> {
  const ties = new Set<string | number>([`${words[0]!}/${words.at(-1)!}`]);
  for (const mention of mentions) for (const colleague of colleaguesOf(mention)) ties.add(colleague);
  return ties;
}

function byForm(a: Profile, b: Profile): number {
  return compareText(a.name.form, b.name.form);
}

function bySurnameAndInitial({ words }: Name): string[] {
  const surnames = words.slice(Math.max(words.length - 2, 1)).filter((word) => !isInitial(word));
  const [first, second] = words as [string, string];
  const usedNames = [
    first,
    ...fullFormsOf(first),
    ...(words.length > 2 && !isInitial(second) ? [second] : []),
  ];
  const keys: string[] = [];
  for (const surname of surnames)
    for (const given of usedNames) if (given !== surname) keys.push(given[0]! + surname);
  return distinct(keys);
}

/** Finds a misspelt surname. */
function byGivenNameAndStart({ words }: Name): string[] {
  const surname = words.at(-1)!;
  return isInitial(words[0]!) || surname.length < 5 ? [] : [`${words[0]!} ${surname.slice(0, 2)}`];
}

/** Also brings Jürgen Müller and Juergen Mueller together. */
function byWordsInAnyOrder({ words }: Name): string[] {
  return [
    words
      .toSorted()
      .join(" ")
      .replace(/(?<=[aou])e/g, ""),
  ];
}
