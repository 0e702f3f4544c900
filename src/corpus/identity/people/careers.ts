import {
  Clusters,
  distinct,
  groupBy,
  indexBy,
  NEIGHBOURS,
  sharedBy,
  tally,
} from "../../../common/collections.js";
import type { PersonMention } from "../facts.js";
import { colleaguesOf, contextOf, type Context } from "./context.js";
import type { Name } from "./name.js";

/** Years without a work. A thesis and its author's last student can be fifty apart. */
const LIFETIME_GAP = 60;
const GAP_FOR_A_BARE_NAME = 45;
const GAP_WITH_ANOTHER_FIELD = 30;
const UNIT_WORD = /^(?:depart|school|colleg|facul|instit|progra|cent|divis|gradua|scien|cienc|studi|univer)/;

export type MentionsByForm = ReadonlyMap<number, PersonMention[]>;

/** Some mentions of one name, and what they show of its bearer. */
interface Career {
  mentions: PersonMention[];
  context: Context;
  /** The stems of the telling words in the names of the departments where the person worked. */
  fields: string[];
  /** The colleagues who appear in two works or more. */
  circle: number[];
}

/**
 * Tells namesakes apart without keys. People change departments and fall silent far more often than they meet a
 * namesake, so this takes a lifetime's gap or, for a bare given name and surname, two signs together.
 */
export function partByCareer(
  mentions: PersonMention[],
  name: Name,
  byForm: MentionsByForm,
): PersonMention[][] {
  if (mentions.length === 1) return [mentions];
  const bare = name.words.length <= 2;
  const eras = partByYears(mentions, bare);
  const inTwoPlaces = bare && distinct(mentions.map(workplaceOf)).length > 1;
  return inTwoPlaces ? eras.flatMap((era) => partByCircles(era, byForm)) : eras;
}

/** Parts at the first silence that is too long for one person. Undated works stay with the later bearer. */
function partByYears(mentions: PersonMention[], bareName: boolean): PersonMention[][] {
  const years = distinct(mentions.map(({ work }) => work.year)).sort((a, b) => a - b);
  for (let at = 1; at < years.length; at++) {
    const gap = years[at]! - years[at - 1]!;
    if (gap <= (bareName ? GAP_WITH_ANOTHER_FIELD : LIFETIME_GAP)) continue;
    const isEarlier = ({ work }: PersonMention): boolean => (work.year ?? Infinity) < years[at]!;
    const earlier = careerOf(mentions.filter(isEarlier));
    const later = careerOf(mentions.filter((mention) => !isEarlier(mention)));
    const tooLong = gap > GAP_FOR_A_BARE_NAME || inOtherFields(earlier, later);
    if (tooLong && neverMeet(earlier, later))
      return [earlier.mentions, ...partByYears(later.mentions, bareName)];
  }
  return [mentions];
}

/** Parts where each side has a department and regular colleagues of its own. Loose ends go with the largest. */
function partByCircles(mentions: PersonMention[], byForm: MentionsByForm): PersonMention[][] {
  const linked = new Clusters<PersonMention>();
  const ties = (mention: PersonMention): (number | string)[] =>
    distinct<number | string>([...colleaguesOf(mention), mention.work.department]);
  for (const tied of indexBy(mentions, ties).values()) linked.joinAll(tied);
  const strands = linked.partition(mentions).map(careerOf);
  strands.sort((a, b) => b.mentions.length - a.mentions.length);

  const leaders: Career[] = [];
  return groupBy(strands, (strand) => {
    const leader = leaders.slice(0, NEIGHBOURS).find((each) => !inOtherCircles(each, strand, byForm));
    if (!leader) leaders.push(strand);
    return leader ?? strand;
  }).map((career) => career.flatMap((strand) => strand.mentions));
}

/** People study, and sit on committees, outside the department where they work. */
function workplaceOf({ role, work }: PersonMention): string | undefined {
  const isStudent = role === "authors" && (work.type === "thesis" || work.people.at(-1)!.role !== "authors");
  return role === "committee" || isStudent ? undefined : work.department;
}

function careerOf(mentions: PersonMention[]): Career {
  const context = contextOf(mentions);
  const words = distinct(mentions.map(workplaceOf)).flatMap((department) => department.split(" "));
  const meetings = groupBy(mentions, ({ work }) => work).flatMap(([first]) => distinct(colleaguesOf(first!)));
  return {
    mentions,
    context,
    fields: distinct(
      words.filter((word) => word.length > 3 && !UNIT_WORD.test(word)).map((word) => word.slice(0, 5)),
    ),
    circle: [...tally(meetings)].flatMap(([colleague, works]) => (works > 1 ? colleague : [])),
  };
}

function inOtherFields(a: Career, b: Career): boolean {
  return a.fields.length > 0 && b.fields.length > 0 && !a.fields.some((field) => b.fields.includes(field));
}

/** Neighbouring departments share their people, so neither circle may be at home in the other's department. */
function inOtherCircles(a: Career, b: Career, byForm: MentionsByForm): boolean {
  const visits = ({ circle }: Career, { context }: Career): boolean =>
    circle.some((colleague) =>
      byForm.get(colleague)!.some(({ work }) => context.departments.has(work.department ?? "")),
    );
  return a.circle.length > 0 && b.circle.length > 0 && inOtherFields(a, b) && !visits(a, b) && !visits(b, a);
}

function neverMeet({ context: a }: Career, { context: b }: Career): boolean {
  return sharedBy(a.colleagues, b.colleagues).length + sharedBy(a.departments, b.departments).length === 0;
}
