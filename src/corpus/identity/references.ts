import { indexBy, NEIGHBOURS } from "../../common/collections.js";
import { canonicalIdentifier, identifiersIn, isUnregisteredHandle } from "../identifiers.js";
import type { WorkFacts } from "./facts.js";
import { letters, plain, plainWords } from "./spelling.js";

const LONGEST_CITATION = 2000;
const SHORTEST_TITLE = 10;
/** A title this long is cited rightly even where the record names no author. */
const UNMISTAKABLE_TITLE = 30;
const MOST_CLAUSES_IN_A_TITLE = 10;
const PUNCTUATION = /[.,;:?!"“”„«»‘()[\]<>*_/–—。，、：《》「」]+| - |(?:^| )'|['’](?= |$)/u;
const NEXT_PART = /^(?:parte?)?(?:i{2,3}|iv)$|^parte?[\divx]{1,4}$/;
const YEAR = /\b(?:1[5-9]|20)\d\d(?=[a-z]?\b)/g;
/** An article is often cited from its preprint, or from before it was given an issue. */
const YEARS_OF_LEEWAY = 2;

interface TitleIndex {
  works: Map<string, WorkFacts[]>;
  openings: Set<string>;
}

/** Finds the work that a reference means, in time that depends only on the reference's length. */
export class ReferenceResolver {
  /** Nearly every identifier has one bearer, which is spared a list. */
  private readonly byIdentifier = new Map<string, WorkFacts | WorkFacts[]>();
  private titles?: TitleIndex;

  /** `standingCopyOf` gives the one record that stands for a work. */
  constructor(
    private readonly works: WorkFacts[],
    private readonly standingCopyOf: (work: WorkFacts) => WorkFacts,
  ) {
    for (const work of works) {
      for (const identifier of work.identifiers) {
        const earlier = this.byIdentifier.get(identifier);
        if (Array.isArray(earlier)) earlier.push(work);
        else this.byIdentifier.set(identifier, earlier ? [earlier, work] : work);
      }
    }
  }

  /** Undefined if the reference fits no work, or several. */
  resolve(reference: string, source: number): WorkFacts | undefined {
    const exact = this.identified(canonicalIdentifier(reference), source);
    if (exact || reference.length > LONGEST_CITATION) return exact;
    for (const identifier of identifiersIn(reference)) {
      const work = this.identified(identifier, source);
      if (work) return work;
    }
    return this.titled(reference);
  }

  private identified(identifier: string, source: number): WorkFacts | undefined {
    const found = this.byIdentifier.get(identifier) ?? [];
    const bearers = Array.isArray(found) ? found : [found];
    if (bearers.length > NEIGHBOURS) return undefined;
    const local = bearers.filter((work) => work.source === source);
    return this.theOne(local.length > 0 || isUnregisteredHandle(identifier) ? local : bearers);
  }

  /** A title counts only from one punctuation mark to another, or every longer title that holds it would match. */
  private titled(citation: string): WorkFacts | undefined {
    const { works, openings } = (this.titles ??= indexTitles(this.works));
    const clauses = citation.split(PUNCTUATION).map(letters).filter(Boolean);
    let longest = { title: "", fitting: [] as WorkFacts[] };
    for (let start = 0; start < clauses.length; start++) {
      let title = "";
      for (let end = start; end < Math.min(clauses.length, start + MOST_CLAUSES_IN_A_TITLE); end++) {
        title += clauses[end]!;
        if (title.length < SHORTEST_TITLE) continue;
        if (!openings.has(title.slice(0, SHORTEST_TITLE))) break;
        const bearers = works.get(title);
        if (!bearers || title.length <= longest.title.length || NEXT_PART.test(clauses[end + 1] ?? ""))
          continue;
        const fitting = corroborated(bearers, citation, title, end - start + 1 === clauses.length);
        if (fitting.length > 0) longest = { title, fitting };
      }
    }
    return this.theOne(longest.fitting);
  }

  private theOne(copies: WorkFacts[]): WorkFacts | undefined {
    const works = copies.map(this.standingCopyOf);
    return works.every((work) => work === works[0]) ? works[0] : undefined;
  }
}

function indexTitles(all: WorkFacts[]): TitleIndex {
  const works = indexBy(all, ({ titles }) => titles.flatMap((title) => (title.generic ? [] : title.letters)));
  for (const [title, bearers] of works) if (bearers.length > NEIGHBOURS) works.delete(title);
  return { works, openings: new Set(Array.from(works.keys(), (title) => title.slice(0, SHORTEST_TITLE))) };
}

/** The works whose author the citation names, in the year nearest to one that it gives. */
function corroborated(works: WorkFacts[], citation: string, title: string, titleAlone: boolean): WorkFacts[] {
  const words = new Set(plainWords(plain(citation).replace(/['’]/g, "")));
  const unspaced = letters(citation);
  const named = works.filter(({ people }) => {
    const authors = people.slice(0, 3).filter(({ role }) => role === "authors");
    if (titleAlone || authors.length === 0) return title.length >= UNMISTAKABLE_TITLE;
    return authors.some(({ name }) =>
      name.words.length === 0
        ? unspaced.includes(name.form.trim())
        : name.words.slice(name.familyAt).some((surname) => words.has(surname)),
    );
  });
  const years = (citation.match(YEAR) ?? []).filter((year) => !title.includes(year)).map(Number);
  const distance = ({ year }: WorkFacts): number =>
    year === undefined || years.length === 0 ? 0 : Math.min(...years.map((cited) => Math.abs(cited - year)));
  const nearest = Math.min(YEARS_OF_LEEWAY, ...named.map(distance));
  return named.filter((work) => distance(work) <= nearest);
}
