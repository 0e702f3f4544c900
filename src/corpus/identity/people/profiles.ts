import {
  append,
  Clusters,
  commonest,
  distinct,
  greatest,
  groupBy,
  indexBy,
  NEIGHBOURS,
} from "../collections.js";
import type { PersonMention } from "../facts.js";
import { colleaguesOf, contextOf, yearsBetween, type Context } from "./context.js";
import { schemeOf } from "./keys.js";
import type { Name } from "./name.js";
import type { Rarity } from "./rarity.js";

/** Mentions of one name form that are taken for one person. */
export interface Profile {
  name: Name;
  mentions: PersonMention[];
  keys: string[];
}

type KeyOf = (mention: PersonMention) => string | undefined;

/** Longer than the wait between someone's own thesis and their last student's. */
const LIFETIME_GAP = 50;
const CAREER_GAP = 25;
/** A name above this rarity in two departments is one person who works in both. */
const TOO_RARE_FOR_NAMESAKES = 9;
const UNIT_WORD = /^(?:depart|school|colleg|facul|instit|progra|cent|divis|gradua|scien|cienc|studi|univer)/;

/** Parts the mentions of one name form, most prolific first, where there is evidence of namesakes. */
export function profilesOf(mentions: PersonMention[], keyOf: KeyOf, rarity: Rarity): Profile[] {
  const inverted = mentions.filter(({ name }) => name.inverted);
  const name = commonest((inverted.length > 0 ? inverted : mentions).map((mention) => mention.name));
  const keyed = mentions.some(keyOf);
  const groups = keyed ? partByKeys(mentions, keyOf) : partByCareer(mentions, name, rarity);
  return groups
    .map((group) => ({ name, mentions: group, keys: distinct(group.map(keyOf)) }))
    .sort((a, b) => b.mentions.length - a.mentions.length);
}

/** A mention without the deciding key goes to the one namesake whose colleagues, or else department, it has. */
function partByKeys(mentions: PersonMention[], keyOf: KeyOf): PersonMention[][] {
  const rivals = new Set(greatest(groupBy(distinct(mentions.map(keyOf)), schemeOf), ({ length }) => length));
  if (rivals.size < 2) return [mentions];
  const decided = (mention: PersonMention): boolean => rivals.has(keyOf(mention) ?? "");
  const namesakes = groupBy(mentions.filter(decided), keyOf);
  const byTie = indexBy(namesakes, (group) => distinct(group.flatMap(tiesOf)));

  const undecided: PersonMention[] = [];
  for (const mention of mentions.filter((each) => !decided(each))) {
    const owners = (ties: string[]): PersonMention[][] =>
      distinct(ties.flatMap((tie) => byTie.get(tie)?.slice(0, 2) ?? []));
    const found = [owners(colleaguesOf(mention)), owners(placesOf(mention))].find(
      ({ length }) => length === 1,
    );
    (found?.[0] ?? undecided).push(mention);
  }
  return undecided.length === 0 ? namesakes : [...namesakes, undecided];
}

function placesOf({ work }: PersonMention): string[] {
  return distinct([work.department ?? work.institution]);
}

function tiesOf(mention: PersonMention): string[] {
  return [...colleaguesOf(mention), ...placesOf(mention)];
}

/** Mentions that are linked by colleagues or department. */
interface Strand {
  mentions: PersonMention[];
  context: Context;
  /** The telling words of the departments where the person worked. */
  fields: string[];
  /** Some colleague appears in two works. */
  hasCircle: boolean;
}

function partByCareer(mentions: PersonMention[], name: Name, rarity: Rarity): PersonMention[][] {
  if (mentions.length === 1) return [mentions];
  const common = rarity.of(name) < TOO_RARE_FOR_NAMESAKES;
  const years = distinct(mentions.map(({ work }) => work.year));
  const longLived = Math.max(...years) - Math.min(...years) > LIFETIME_GAP;
  if (!longLived && !(common && distinct(mentions.map(workplaceOf)).length > 1)) return [mentions];

  const links = new Clusters<PersonMention>();
  const ties = (mention: PersonMention): string[] =>
    distinct([...colleaguesOf(mention), workplaceOf(mention)]);
  for (const tied of indexBy(mentions, ties).values()) links.joinAll(tied);
  const strands = links.partition(mentions).map(strandOf);
  strands.sort((a, b) => b.mentions.length - a.mentions.length);

  // Each career is led by its largest strand, and takes every later one that could belong with it.
  const leaders: Strand[] = [];
  const careers = new Map<Strand, Strand[]>();
  for (const strand of strands) {
    const leader = leaders.slice(0, NEIGHBOURS).find((each) => !areNamesakes(each, strand, common));
    if (!leader) leaders.push(strand);
    append(careers, leader ?? strand, strand);
  }
  return [...careers.values()].map((career) => career.flatMap((strand) => strand.mentions));
}

/** People study, and sit on committees, outside the department where they work. */
function workplaceOf({ role, work }: PersonMention): string | undefined {
  const isStudent = role === "authors" && (work.type === "thesis" || work.people.at(-1)!.role !== "authors");
  return role === "committee" || isStudent ? undefined : work.department;
}

function strandOf(mentions: PersonMention[]): Strand {
  const context = contextOf(mentions);
  const words = distinct(mentions.map(workplaceOf)).flatMap((department) => department.split(" "));
  const meetings = groupBy(mentions, ({ work }) => work).flatMap(([first]) => distinct(colleaguesOf(first!)));
  return {
    mentions,
    context,
    fields: words.filter((word) => word.length > 3 && !UNIT_WORD.test(word)).map((word) => word.slice(0, 5)),
    hasCircle: meetings.length > context.colleagues.size,
  };
}

function areNamesakes(a: Strand, b: Strand, commonName: boolean): boolean {
  const gap = yearsBetween(a.context, b.context);
  if (gap > LIFETIME_GAP) return true;
  const otherField =
    a.fields.length > 0 && b.fields.length > 0 && !a.fields.some((field) => b.fields.includes(field));
  return commonName && otherField && (gap > CAREER_GAP || (a.hasCircle && b.hasCircle));
}
