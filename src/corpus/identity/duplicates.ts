import {
  Clusters,
  collisions,
  compareText,
  distinct,
  forNearPairs,
  greatest,
  groupBy,
} from "../../common/collections.js";
import { isUnregisteredHandle } from "../identifiers.js";
import type { Copy } from "./copies.js";
import type { WorkFacts } from "./facts.js";
import { compareNames } from "./people/likeness.js";
import type { Name } from "./people/name.js";
import { areInstalments } from "./titles.js";

/** A work has a title in a language or two. An identifier on more belongs to their book or issue. */
const MOST_TITLES = 3;
/** A title that returns in this many years heads a column or a yearly report. */
const RECURRING_YEARS = 3;
const AUTHORS_COMPARED = 10;

/** The works that share an identifier or a title with another. */
export function possibleCopies(works: WorkFacts[]): WorkFacts[] {
  const sharing = new Set(
    [identifiersOf, titlesOf].flatMap((keysOf) => [...collisions(works, keysOf).values()].flat()),
  );
  return works.filter((work) => sharing.has(work));
}

/** Each group of records of one work, with the copy that stands for it first. */
export function findDuplicates(works: Copy[]): Copy[][] {
  const groups = new Clusters<Copy>();
  const dois = new Map<Copy, string | undefined>();
  const doiOfGroup = (work: Copy): string | undefined => dois.get(groups.of(work)[0]!) ?? doiOf(work);
  const join = (a: Copy, b: Copy): void => {
    const doi = doiOfGroup(a) ?? doiOfGroup(b);
    groups.join(a, b);
    dois.set(groups.of(a)[0]!, doi);
  };

  for (const [identifier, bearers] of collisions(works, identifiersOf)) {
    const collective = distinct(bearers.map(titleOf)).length > MOST_TITLES;
    forNearPairs(bearers.sort(byTitleAndAuthor), (a, b) => {
      if (sameByIdentifier(a, b, identifier, collective)) join(a, b);
    });
  }
  for (const [title, bearers] of collisions(works, titlesOf)) {
    if (title === "") continue;
    const years = groupBy(bearers, ({ year }) => year);
    const generic = bearers[0]!.titles.some((each) => each.letters === title && each.generic);
    for (const sameYear of years) {
      forNearPairs(sameYear.sort(byTitleAndAuthor), (a, b) => {
        if (areRivalDois(doiOfGroup(a), doiOfGroup(b)) && !haveSameAbstract(a, b)) return;
        if (sameByTitle(a, b, generic || years.length >= RECURRING_YEARS)) join(a, b);
      });
    }
  }

  const duplicated = works.filter((work) => groups.of(work).length > 1);
  return groupBy(duplicated, (work) => groups.of(work)).map((group) => {
    const standing = standingCopy(group);
    return [standing, ...group.filter((work) => work !== standing)];
  });
}

/** The richest that may be shown. Beside an embargoed copy, only one that says it is open is sure to be. */
function standingCopy(copies: Copy[]): Copy {
  const shown = copies.filter(({ hidden }) => !hidden);
  const safest = shown.length < copies.length ? shown.filter(({ open }) => open) : shown;
  return greatest([safest, shown].find(({ length }) => length > 0) ?? copies, ({ richness }) => richness);
}

function sameByIdentifier(a: Copy, b: Copy, identifier: string, collective: boolean): boolean {
  const registered = /^(?:doi|hdl):/.test(identifier) && !isUnregisteredHandle(identifier) && !collective;
  const sameTitle = a.titles.find((title) => b.titles.some(({ letters }) => letters === title.letters));
  const strangers = authorsOf(a).length > 0 && authorsOf(b).length > 0 && !shareAuthors(a, b);
  if (registered)
    return sameTitle !== undefined || !(strangers || areInstalments(a.titles[0]!, b.titles[0]!));
  // Other identifiers can be equal by accident: two sites that kept the default prefix, or a journal's home page.
  if (!sameTitle) return false;
  const agree = !strangers && !differ(a.year, b.year);
  return a.id === b.id ? agree || !sameTitle.generic : agree && !sameTitle.generic;
}

/** For two records with the same title and year. */
function sameByTitle(a: Copy, b: Copy, generic: boolean): boolean {
  const sameAbstract = haveSameAbstract(a, b);
  if ((generic || a.year === undefined) && !sameAbstract) return false;
  if (generic && a.source === b.source) return false;
  // A thesis and the paper drawn from it may share a title.
  if (a.type && b.type && (a.type === "thesis") !== (b.type === "thesis")) return false;
  // Two sources may word these differently. Within one, they tell a talk from its journal version.
  const contradicted = differ(a.venueId, b.venueId) || differ(a.degree, b.degree);
  return (a.source !== b.source || sameAbstract || !contradicted) && shareAuthors(a, b);
}

/** A repository may give its copy a DOI of its own, but one registrant seldom gives a work two. */
function areRivalDois(a: string | undefined, b: string | undefined): boolean {
  return differ(a, b) && a!.split("/")[0] === b!.split("/")[0];
}

function haveSameAbstract(a: Copy, b: Copy): boolean {
  return a.opening !== undefined && a.opening === b.opening;
}

/** At least half of the shorter list. */
function shareAuthors(a: Copy, b: Copy): boolean {
  const [first, second] = [authorsOf(a), authorsOf(b)];
  const shared = first.filter((name) => second.some((other) => compareNames(name, other))).length;
  return shared > 0 && 2 * shared >= Math.min(first.length, second.length);
}

function authorsOf({ people }: Copy): Name[] {
  return people.slice(0, AUTHORS_COMPARED).flatMap(({ role, name }) => (role === "authors" ? name : []));
}

function differ<Value>(a: Value | undefined, b: Value | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function doiOf({ identifiers }: Copy): string | undefined {
  return identifiers.find((identifier) => identifier.startsWith("doi:"));
}

function titleOf({ titles }: Copy): string {
  return titles[0]!.letters;
}

function identifiersOf({ identifiers }: WorkFacts): string[] {
  return identifiers;
}

function titlesOf({ titles }: WorkFacts): string[] {
  return distinct(titles.map(({ letters }) => letters));
}

function byTitleAndAuthor(a: Copy, b: Copy): number {
  const surname = ({ people }: Copy): string => people[0]?.name.words.at(-1) ?? "";
  return compareText(titleOf(a), titleOf(b)) || compareText(surname(a), surname(b));
}
