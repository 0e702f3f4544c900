import {
  append,
  Clusters,
  distinct,
  greatest,
  indexBy,
  keyedBy,
  NEIGHBOURS,
} from "../../../common/collections.js";
import type { PersonMention, WorkFacts } from "../facts.js";
import type { Doubt, Grouping } from "../grouping.js";
import { forCandidates } from "./candidates.js";
import { conflictingKey, isPersonal } from "./keys.js";
import { compareNames } from "./likeness.js";
import { Matcher, type Match } from "./matches.js";
import type { Name } from "./name.js";
import { profilesOf, type Profile } from "./profiles.js";
import { Rarity } from "./rarity.js";
import { withUntrustedKeys } from "./trusted-keys.js";

/** In the units of `Rarity`. */
const ENOUGH_TO_MERGE = 1.5;
const ENOUGH_TO_ASK = 0;
const LEAD_OVER_RIVAL = 1.5;

const REASONS = {
  weak: "similar names, but little else in common",
  ambiguous: "the shorter name fits someone else too",
  keys: "similar names with different authority keys",
  namesakes: "the same name, kept apart by keys, department or years",
};

/** Sorts every mention of a person into people. */
export function resolvePeople(works: WorkFacts[]): Grouping<PersonMention> {
  const mentions: PersonMention[] = [];
  for (const { people } of works) for (const mention of people) mentions.push(mention);
  const untrusted = withUntrustedKeys(mentions);
  const keyOf = (mention: PersonMention): string | undefined =>
    mention.key && !untrusted.has(mention) ? mention.key : undefined;
  const byForm = keyedBy(mentions, ({ form }) => form);
  const rarity = new Rarity(Array.from(byForm.values(), ([first]) => first!.name));

  const profiles: Profile[] = [];
  const doubts: Doubt<PersonMention>[] = [];
  for (const form of byForm.values()) {
    const [main, ...namesakes] = profilesOf(form, keyOf, byForm) as [Profile, ...Profile[]];
    profiles.push(main);
    for (const namesake of namesakes) {
      profiles.push(namesake);
      if (!surelyTwo([main], [namesake])) doubts.push(doubt(main, namesake, REASONS.namesakes));
    }
  }

  const people = new Clusters<Profile>();
  for (const [first, ...others] of indexBy(profiles, ({ keys }) => keys).values()) {
    for (const other of others) if (!surelyTwo([first!], [other])) people.join(first!, other);
  }
  const matcher = new Matcher(works, rarity, ENOUGH_TO_ASK - LEAD_OVER_RIVAL);
  forCandidates(profiles, (a, b) => matcher.consider(a, b));
  const left = joinMatches(people, matcher);
  const groups = people
    .partition(profiles)
    .map((person) =>
      person.length === 1 ? person[0]!.mentions : person.flatMap(({ mentions }) => mentions),
    );
  const identifiersOf = (person: PersonMention[]): string[] => distinct(person.map(keyOf));
  return { groups, doubts: doubts.concat(left), identifiersOf };
}

/** Joins the surest matches first, and returns those that a person should look at. */
function joinMatches(people: Clusters<Profile>, matcher: Matcher): Doubt<PersonMention>[] {
  const matches = matcher.bestFirst();
  const matchesOf = new Map<Profile, Match[]>();
  for (const match of matches) for (const profile of match.pair) append(matchesOf, profile, match);

  const mayJoin = (a: Profile, b: Profile): boolean => {
    const [first, second] = [people.of(a), people.of(b)];
    const fullest = (person: Profile[]): Name => greatest(person, ({ name }) => fullness(name)).name;
    const likeness = compareNames(fullest(first), fullest(second));
    if (!likeness || (likeness.clash && !matcher.matched(a, b)?.clash)) return false;
    return first.every((one) => second.every((other) => !matcher.areApart(one, other)));
  };
  /** Whether `vague` fits, nearly as well, someone who cannot be `chosen`. */
  const hasRival = (vague: Profile, chosen: Profile, evidence: number): boolean =>
    fullness(vague.name) <= fullness(chosen.name) &&
    matchesOf
      .get(vague)!
      .slice(0, NEIGHBOURS)
      .some((match) => {
        const rival = match.pair[match.pair[0] === vague ? 1 : 0];
        if (match.evidence <= evidence - LEAD_OVER_RIVAL || people.together(rival, chosen)) return false;
        if (fullness(rival.name) < fullness(vague.name)) return false;
        return matcher.matched(rival, chosen) ? matcher.areApart(rival, chosen) : !mayJoin(rival, chosen);
      });

  const doubts: Doubt<PersonMention>[] = [];
  for (const { pair, evidence } of matches) {
    const [a, b] = pair;
    if (evidence < ENOUGH_TO_ASK || people.together(a, b) || surelyTwo(people.of(a), people.of(b))) continue;
    if (conflictingKey(a.keys, b.keys)) doubts.push(doubt(a, b, REASONS.keys));
    else if (!mayJoin(a, b)) continue;
    else if (evidence < ENOUGH_TO_MERGE) doubts.push(doubt(a, b, REASONS.weak));
    else if (hasRival(a, b, evidence) || hasRival(b, a, evidence))
      doubts.push(doubt(a, b, REASONS.ambiguous));
    else people.join(a, b);
  }
  return doubts;
}

function fullness({ words, suffix, born }: Name): number {
  return words.join(" ").length + (suffix ? 2 : 0) + (born ? 2 : 0);
}

function surelyTwo(a: Profile[], b: Profile[]): boolean {
  const personalKeys = (person: Profile[]): string[] => person.flatMap(({ keys }) => keys.filter(isPersonal));
  return conflictingKey(personalKeys(a), personalKeys(b)) !== undefined;
}

function doubt(a: Profile, b: Profile, reason: string): Doubt<PersonMention> {
  return { pair: [a.mentions[0]!, b.mentions[0]!], reason };
}
