import { FRONT_MATTER, WORK_FIELD_NAMES, type Translation, type Work } from "../../corpus/work.js";
import { cleanAbstract } from "./abstract.js";
import { cleanAccess } from "./access.js";
import { isFrontMatter } from "./front-matter.js";
import { cleanPersonId, doiOf, issnOf, webAddressOf } from "./identifiers.js";
import { cleanName } from "./names.js";
import { cleanLine, collapse, withoutAddresses } from "./text.js";
import { cleanType } from "./types.js";

const TRANSLATION_FIELDS = ["language", "title", "abstract", "keywords"] as const;

/** A work as it is stored, whether harvested or imported. Cleaning a clean work changes nothing. */
export function cleanWork(work: Work): Work {
  const text = cleanText(work);
  const [authors, authorIds] = cleanPeople(work.authors, work.authorIds);
  const [advisors, advisorIds] = cleanPeople(work.advisors, work.advisorIds);
  const [url, ...urls] = cleanList([work.url ?? "", ...(work.urls ?? [])], webAddressOf) ?? [];
  const { access, embargoUntil } = cleanAccess(work);
  const clean: Work = {
    id: work.id,
    type: work.type && cleanType(work.type),
    // A title that is all markup is still the only name that the work has.
    title: text.title || collapse(work.title),
    abstract: text.abstract,
    keywords: text.keywords,
    authors,
    authorIds,
    year: work.year,
    language: text.language,
    doi: work.doi && doiOf(work.doi),
    url,
    urls,
    translations: work.translations?.flatMap(cleanTranslation),
    access,
    embargoUntil,
    venue: work.venue && cleanValue(work.venue),
    issn: cleanList(work.issn, issnOf),
    references: cleanList(work.references, cleanReference),
    advisors,
    advisorIds,
    committee: cleanList(work.committee, cleanName),
    degree: work.degree && cleanValue(work.degree),
    department: work.department && cleanValue(work.department),
    institution: work.institution && cleanValue(work.institution),
    sets: cleanList(work.sets, collapse),
  };
  if (isFrontMatter(clean)) clean.type = FRONT_MATTER;
  return filled(clean, WORK_FIELD_NAMES, { id: clean.id, title: clean.title });
}

function cleanText({ language, title, abstract, keywords }: Translation): Translation {
  const cleanTitle = title && cleanLine(title);
  return {
    language: language?.trim(),
    title: cleanTitle,
    abstract: abstract && cleanAbstract(abstract, cleanTitle),
    keywords: cleanList(keywords, cleanValue),
  };
}

function cleanTranslation(translation: Translation): Translation[] {
  const clean = filled<Translation>(cleanText(translation), TRANSLATION_FIELDS, {});
  return (clean.title ?? clean.abstract ?? clean.keywords) ? [clean] : [];
}

/** A lone dash or full stop is how forms say "nothing". */
function cleanValue(text: string): string {
  const value = withoutAddresses(cleanLine(text));
  return /^[\s.,;?–—-]*$/.test(value) ? "" : value;
}

/** A reference without spaces is an id, and has to stay equal to the id that it points at. */
function cleanReference(text: string): string {
  return text.includes(" ") ? cleanValue(text) : text.trim();
}

function cleanPeople(names: string[] = [], ids: string[] = []): [names: string[], ids: string[]] {
  const people: [string[], string[]] = [[], []];
  names.forEach((written, at) => {
    const name = cleanName(written);
    if (!name) return;
    people[0].push(name);
    people[1].push(cleanPersonId(ids[at] ?? ""));
  });
  return people[1].some(Boolean) ? people : [people[0], []];
}

function cleanList(
  values: string[] | undefined,
  clean: (value: string) => string | undefined,
): string[] | undefined {
  if (!values?.length) return undefined;
  const kept = new Set<string>();
  for (const value of values) {
    const cleaned = clean(value);
    if (cleaned) kept.add(cleaned);
  }
  return [...kept];
}

/** Adds to `kept` those fields of a record that hold anything. */
function filled<T>(record: T, fields: readonly (keyof T)[], kept: T): T {
  for (const field of fields) {
    const value = record[field];
    if (Array.isArray(value) ? value.length > 0 : value !== undefined && value !== "") kept[field] = value;
  }
  return kept;
}
