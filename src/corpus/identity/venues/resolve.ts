import { Clusters, distinct, greatest, groupBy, indexBy, tally } from "../../../common/collections.js";
import type { Mention, WorkFacts } from "../facts.js";
import type { Doubt, Grouping } from "../grouping.js";
import { isShortFor, parseVenue, type VenueName } from "./name.js";

/** Mentions of one name form that are taken for one venue. */
interface Title {
  name: VenueName;
  mentions: Mention[];
  /** How many of the mentions bear each ISSN. */
  issns: Map<string, number>;
}

/** A journal may be renamed, translated and abbreviated. An ISSN on more names than this is a series'. */
const MOST_NAMES_OF_A_JOURNAL = 6;
const SERIES = /^lecturenotes|(?:book|conference|proceedings?)series|workshopproceedings/;
/** An ISSN on less than this share of a title's records, when others bear another, was mistyped. */
const STRAY_SHARE = 0.1;
const MOST_EXPANSIONS = 200;

/** Sorts the works that name a venue into venues. */
export function resolveVenues(works: WorkFacts[]): Grouping {
  const mentions = works.filter(({ venue }) => venue).map((work) => ({ work, spelling: work.venue! }));
  const spellings = groupBy(mentions, ({ spelling }) => spelling).map((group) => ({
    name: parseVenue(group[0]!.spelling),
    group,
  }));
  const titles = groupBy(spellings, ({ name }) => name.form).flatMap((variants) => {
    const { name } = greatest(variants, (variant) => Number(variant.name.acronym !== undefined));
    const all = variants.flatMap(({ group }) => group);
    return (name.isMeeting ? [all] : partByIssn(all)).map((group) => titleOf(name, group));
  });

  const venues = new Clusters<Title>();
  for (const [issn, bearers] of indexBy(titles, ({ issns }) => issns.keys())) {
    if (!isSeries(bearers)) venues.joinAll(bearers.filter((title) => isOwnIssn(title, issn)));
  }
  const doubts = joinShortNames(titles, venues);
  return {
    groups: venues.partition(titles).map((venue) => venue.flatMap((title) => title.mentions)),
    doubts,
    identifiersOf: (venue) => distinct(issnsOf(venue)),
  };
}

function titleOf(name: VenueName, mentions: Mention[]): Title {
  return { name, mentions, issns: tally(issnsOf(mentions)) };
}

function issnsOf(mentions: Mention[]): string[] {
  return mentions.filter(({ work }) => work.issn).flatMap(({ work }) => work.issn!);
}

/** One journal has a print and an online ISSN, so it takes two separate pairs to show two journals of one name. */
function partByIssn(mentions: Mention[]): Mention[][] {
  const journals = new Clusters<string>();
  for (const { work } of mentions) journals.joinAll(work.issn ?? []);
  const issns = distinct(issnsOf(mentions));
  const pairs = new Set(journals.partition(issns).filter(({ length }) => length > 1));
  if (pairs.size < 2) return [mentions];
  return groupBy(mentions, ({ work }) => {
    const journal = journals.of(work.issn?.[0] ?? "");
    return pairs.has(journal) ? journal : undefined;
  });
}

function isSeries(bearers: Title[]): boolean {
  return (
    bearers.length > MOST_NAMES_OF_A_JOURNAL ||
    bearers.filter(({ name }) => name.isMeeting).length > 1 ||
    bearers.some(({ name }) => SERIES.test(name.form))
  );
}

function isOwnIssn({ name, issns }: Title, issn: string): boolean {
  return !name.isMeeting && issns.get(issn)! >= STRAY_SHARE * greatest(issns.values(), (count) => count);
}

/** Joins an abbreviation or an acronym to its full name, if only one venue fits it. */
function joinShortNames(titles: Title[], venues: Clusters<Title>): Doubt[] {
  const initials = ({ words }: VenueName): string => words.map((word) => word[0]).join("");
  const byInitials = indexBy(titles, ({ name }) => (name.words.length > 1 ? [initials(name)] : []));
  const byAcronym = indexBy(titles, ({ name }) => distinct([name.acronym]));

  const doubts: Doubt[] = [];
  // The fullest come first, so that a shorter abbreviation finds the longer ones already joined.
  for (const short of titles.toSorted((a, b) => b.name.form.length - a.name.form.length)) {
    const alike = short.name.isAbbreviated ? (byInitials.get(initials(short.name)) ?? []) : [];
    const expansions =
      alike.length > MOST_EXPANSIONS ? [] : alike.filter(({ name }) => isShortFor(short.name, name));
    const fitting = [...expansions, ...(byAcronym.get(short.name.form) ?? [])].filter(
      (full) => full.name.form !== short.name.form,
    );
    if (fitting.every((full) => venues.together(full, fitting[0]!) && !otherIssns(short, full))) {
      venues.joinAll([short, ...fitting]);
      continue;
    }
    for (const full of fitting) {
      doubts.push({
        pair: [short.mentions[0]!, full.mentions[0]!],
        reason: "the shorter name may stand for this one",
      });
    }
  }
  return doubts;
}

function otherIssns(a: Title, b: Title): boolean {
  return a.issns.size > 0 && b.issns.size > 0 && ![...a.issns.keys()].some((issn) => b.issns.has(issn));
}
