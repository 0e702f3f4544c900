import {
  Clusters,
  distinct,
  forNearPairs,
  greatest,
  groupBy,
  indexBy,
  sharedBy,
} from "../../../common/collections.js";
import type { PersonMention } from "../facts.js";
import { partByCareer, type MentionsByForm } from "./careers.js";
import { colleaguesOf, contextOf } from "./context.js";
import { isPersonal, schemeOf } from "./keys.js";
import type { Name } from "./name.js";

/** Mentions of one name form that are taken for one person. */
export interface Profile {
  name: Name;
  mentions: PersonMention[];
  keys: string[];
}

const STEADY_USE = 4;

/** A colleague or a place. */
type Tie = number | string;
type KeyOf = (mention: PersonMention) => string | undefined;

/** Parts the mentions of one name form, most prolific first, where there is evidence of namesakes. */
export function profilesOf(mentions: PersonMention[], keyOf: KeyOf, byForm: MentionsByForm): Profile[] {
  // The spelling that shows most: "Xu-Feng" has an initial that "Xufeng" lacks, and a comma marks the surnames.
  const { name } = greatest(mentions, (each) => 2 * each.name.words.length + Number(each.name.inverted));
  const groups = mentions.some(keyOf) ? partByKeys(mentions, keyOf) : partByCareer(mentions, name, byForm);
  return groups
    .map((group) => ({ name, mentions: group, keys: distinct(group.map(keyOf)) }))
    .sort((a, b) => b.mentions.length - a.mentions.length);
}

/** A mention without the deciding key goes to the one namesake whose colleagues, or else department, it has. */
function partByKeys(mentions: PersonMention[], keyOf: KeyOf): PersonMention[][] {
  const contested = groupBy(distinct(mentions.map(keyOf)), schemeOf).filter(({ length }) => length > 1);
  const rivals = new Set(contested.find(([key]) => isPersonal(key!)) ?? contested[0]);
  if (rivals.size === 0) return [mentions];
  const decided = (mention: PersonMention): boolean => rivals.has(keyOf(mention) ?? "");
  const namesakes = withoutDoubleEntries(groupBy(mentions.filter(decided), keyOf));
  if (namesakes.length === 1) return [mentions];
  const byTie = indexBy(namesakes, (group) => distinct(group.flatMap(tiesOf)));

  const undecided: PersonMention[] = [];
  for (const mention of mentions.filter((each) => !decided(each))) {
    const owners = (ties: Tie[]): PersonMention[][] =>
      distinct(ties.flatMap((tie) => byTie.get(tie)?.slice(0, 2) ?? []));
    const found = [owners(colleaguesOf(mention)), owners(placesOf(mention))].find(
      ({ length }) => length === 1,
    );
    (found?.[0] ?? undecided).push(mention);
  }
  return undecided.length === 0 ? namesakes : [...namesakes, undecided];
}

/**
 * Two authority records of one name are one person's if they have several colleagues in common, or if one was used
 * just once in the department where the other is in steady use.
 */
function withoutDoubleEntries(records: PersonMention[][]): PersonMention[][] {
  if (isPersonal(records[0]![0]!.key!)) return records;
  const contexts = new Map(records.map((record) => [record, contextOf(record)]));
  const people = new Clusters<PersonMention[]>();
  forNearPairs(records, (a, b) => {
    const shared = (trait: "colleagues" | "departments"): number =>
      sharedBy<Tie>(contexts.get(a)![trait], contexts.get(b)![trait]).length;
    const lopsided = Math.min(a.length, b.length) === 1 && Math.max(a.length, b.length) >= STEADY_USE;
    if (shared("colleagues") > 1 || (lopsided && shared("departments") > 0)) people.join(a, b);
  });
  return people.partition(records).map((person) => person.flat());
}

function placesOf({ work }: PersonMention): string[] {
  return distinct([work.department ?? work.institution]);
}

function tiesOf(mention: PersonMention): Tie[] {
  return [...colleaguesOf(mention), ...placesOf(mention)];
}
