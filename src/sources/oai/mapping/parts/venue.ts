import { FRONT_MATTER } from "../../../../corpus/work.js";
import { issnOf } from "../../../clean/identifiers.js";
import { fold } from "../../../clean/text.js";
import { isVague } from "../../../clean/types.js";
import type { Field } from "../../formats/field.js";
import type { Platform } from "../../record.js";
import { valuesOf, type MappedFields } from "../mapping.js";
import { meetingInNote, meetingNamedIn, venueInCitation } from "./citation.js";
import { isBookSeries, isIdentifier, isMeeting, isPeriodical, isShelf, venueNameIn } from "./venue-names.js";

/** OJS writes "Journal; Vol. 3 No. 2 (2026); 1-12", and a journal's name may hold a semicolon too. */
const OJS_ISSUE = /; (?=[^;]*(?:\d|$))/;

/** DSpace writes "Series;12", and the series is as often a department's own as a journal. */
const SERIES_AND_NUMBER = /;\S/;
const ISSUE_AND_YEAR = /\b(?:vol|no)\. \d[^()]{0,20}\(\d{4}\)/i;

const AUTHORS_AND_YEAR = /^\p{Lu}\p{Ll}+,? \p{Lu}{1,2}[.,].{0,300}\d{4}[.)]+ \p{Lu}/u;

const PAPERS = new Set<string | undefined>(["article", "conference-paper", "chapter", FRONT_MATTER]);
const STANDALONE = new Set<string | undefined>(["book", "report", "dataset", "preprint"]);

/** What is known of a work before its venue. */
interface Context {
  title: string;
  type: string | undefined;
  platform: Platform;
  sets: string[];
}

/** The journal or conference of a work that is no thesis. A book series is the last resort. */
export function venueOf(mapped: MappedFields, context: Context): string | undefined {
  const labelled = valuesOf(mapped("venue")).flatMap((value) => nameOrCitedVenue(value, context.title) ?? []);
  const isProper = (name: string): boolean => !isBookSeries(name);
  const proper = labelled.find(isProper);
  if (proper) return proper;
  const inferred = inferredVenues(mapped, context);
  return inferred.find(isProper) ?? labelled[0] ?? inferred[0];
}

function inferredVenues(mapped: MappedFields, context: Context): string[] {
  const { title, platform } = context;
  const related = mapped("related").filter(({ value }) => !isIdentifier(value));
  if (platform === "ojs") {
    const issues = valuesOf(related).filter((value) => OJS_ISSUE.test(value));
    return issues.flatMap((value) => venueNameIn(value.split(OJS_ISSUE)[0]!) ?? []);
  }
  const citations = [
    ...valuesOf([...mapped("citation"), ...mapped("identifier")]),
    ...valuesOf(related).filter((value) => quotesTitle(value, title)),
  ].filter((value) => value.includes(" ") && !isIdentifier(value));

  const isHost = hostTest(mapped, context, citations);
  const hostsIn = (fields: Field[]): string[] =>
    fields.flatMap((field) => {
      const name = quotesTitle(field.value, title) ? undefined : venueNameIn(field.value);
      return name && isHost(name, field) ? name : [];
    });
  return [
    ...hostsIn(related.filter(({ value }) => !SERIES_AND_NUMBER.test(value) || isPeriodical(value))),
    ...citedVenues(citations, valuesOf(mapped("description")), context),
    ...hostsIn(related),
  ];
}

function citedVenues(citations: string[], notes: string[], { title, type }: Context): string[] {
  if (STANDALONE.has(type)) return [];
  const cited = (texts: string[]): string[] => texts.flatMap((text) => venueInCitation(text, title) ?? []);
  // A poster or a review may have a venue, but the "Box 12" of a photograph is none.
  if (!PAPERS.has(type) && !isVague(type)) return cited(citations.filter((text) => quotesTitle(text, title)));
  return [
    ...cited(citations),
    ...citations.filter((citation) => isPeriodical(citation) && !/[\d.,]/.test(citation)),
    ...notes.flatMap((note) => meetingInNote(note) ?? []),
    ...(type === "conference-paper" ? [...citations, ...notes] : []).flatMap(
      (text) => meetingNamedIn(text) ?? [],
    ),
  ];
}

/** Relations and sources also name collections, projects, publishers and originals, so a venue must be borne out. */
function hostTest(
  mapped: MappedFields,
  { type, platform, sets }: Context,
  citations: string[],
): (name: string, field: Field) => boolean {
  const publishers = new Set(valuesOf(mapped("publisher")).map(fold));
  const cited = fold(citations.join(" ").slice(0, 20_000));
  const isPaper = PAPERS.has(type);
  // OpenAIRE's guidelines, whose types these are, keep dc.source for the host and dc.relation for projects.
  const followsOpenAire = mapped("type").some(({ value }) => value.startsWith("info:eu-repo/"));
  const hasIssn = mapped("identifier").some(({ value }) => issnOf(value));
  const mayBePaper =
    isPaper || type === undefined || (isVague(type) && hasIssn) || (followsOpenAire && !STANDALONE.has(type));
  // DSpace's source is where the file came from; that of Digital Commons is one of its own collections.
  const sourceIsHost = platform !== "dspace" && !sets.some((set) => set.startsWith("publication:"));

  return (name, field) => {
    if (isPeriodical(name) || isMeeting(name)) return type !== "dataset";
    if (isShelf(name)) return false;
    if (!mayBePaper) return isVague(type) && ISSUE_AND_YEAR.test(field.value);
    const isCited = cited.includes(fold(name));
    if (field.name.endsWith("source")) return sourceIsHost && !publishers.has(fold(name));
    if (publishers.has(fold(name))) return isCited;
    return (
      field.name.endsWith("ispartof") || (isPaper && !/\d{3}/.test(name) && (isCited || !followsOpenAire))
    );
  };
}

function nameOrCitedVenue(value: string, title: string): string | undefined {
  const isCitation = AUTHORS_AND_YEAR.test(value);
  const cited = isCitation || quotesTitle(value, title) ? venueInCitation(value, title) : undefined;
  return cited ?? (isCitation ? undefined : venueNameIn(value));
}

/** A citation has authors before the title, which a conference named like its paper has not. */
function quotesTitle(value: string, title: string): boolean {
  return value.length > title.length + 15 && /\d{4}/.test(value) && fold(value).indexOf(fold(title)) > 0;
}
