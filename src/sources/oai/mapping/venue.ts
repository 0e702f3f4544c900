import { doiOf, issnOf } from "../../clean/identifiers.js";
import { fold } from "../../clean/text.js";
import type { Platform } from "../record.js";
import { isMeeting, venueInCitation } from "./citation.js";
import { valuesOf, type MappedFields } from "./mapping.js";

/** Series that print the proceedings of many conferences. */
const BOOK_SERIES =
  /^(?:lecture notes (?:in|of|on) |ln(?:cs|ai|bip)\b|communications in computer and information science|acm international conference proceeding|ceur[- ]w|ifip advances in|advances in intelligent systems and|(?:leibniz international|electronic) proceedings in|electronic notes in|smart innovation, systems|frontiers in artificial intelligence and applications|studies in computational intelligence|journal of physics:? conference series|aip conference proceedings)/i;
const COLLECTION =
  /\b(?:theses|thesis|dissertations?|teses|tesis|thèses|mémoires|disserta[cç](?:ão|ões)|etds?|faculty (?:publications|scholarship|works|research))(?!\p{L})(?! (?:eleven|abstracts))/iu;
const SERIES = /collection|repositor|archiv(?:e|es|o)$|working papers?|discussion papers?|\breports? series|technical reports?|\bgrant\b/i;
const PERIODICAL =
  /\b(?:journal|revista|revue|rivista|zeitschrift|dergisi|tijdschrift|tidsskrift|transactions|quarterly|review|letters|annals|bulletin|acta|cadernos|cuadernos)\b/i;
const NO_NAME = /^(?:[a-z]{3,5}:\S|www\.|e?-?is[bs]n\b|[^\s]*\d[^\s]*\/)|^\P{L}*$/iu;

/** "; Vol. 3 No. 2", ";48", ", vol. 3", " 5:1" and " 12(3)". */
const NUMBERING =
  /\s?;\s?(?:$|[^\s;]{0,12}\s?\d)|[,.]? \(?(?:vol(?:ume)?|v|no|nº|núm|pp)\.? ?\d|,? \d{1,3} ?(?::\s?\d|\(\d{1,3}\))/iu;

/** In OJS, whatever its words, the issue is the first part after the name that has a number or ends the text. */
const OJS_ISSUE = /; (?=[^;]*(?:\d|$))/;

const LONGEST_NAME = 400;
const PAPERS = new Set<string | undefined>(["article", "conference-paper", "chapter", "front-matter"]);

interface Context {
  title: string;
  type: string | undefined;
  platform: Platform;
}

/** The journal or conference of a work that is no thesis. A book series is the last resort. */
export function venueOf(mapped: MappedFields, context: Context): string | undefined {
  const names = valuesOf(mapped("venue")).flatMap(nameIn);
  const labelled = names.find((name) => !BOOK_SERIES.test(name));
  if (labelled) return labelled;
  const candidates = [...names, ...unlabelledVenues(mapped, context)];
  return candidates.find((name) => !BOOK_SERIES.test(name) && (names.length === 0 || isMeeting(name))) ?? candidates[0];
}

function unlabelledVenues(mapped: MappedFields, { title, type, platform }: Context): string[] {
  const publishers = new Set(valuesOf(mapped("publisher")).map(fold));
  const related = mapped("related").filter(({ value }) => !NO_NAME.test(value));
  if (platform === "ojs") {
    return related.flatMap(({ value }) => (OJS_ISSUE.test(value) ? nameIn(value.split(OJS_ISSUE)[0]!) : []));
  }
  const citations = valuesOf([...mapped("citation"), ...mapped("identifier")]).filter(
    (value) => value.includes(" ") && !NO_NAME.test(value),
  );
  const cited = fold(citations.join(" "));
  const types = valuesOf(mapped("type"));
  const isPaper = PAPERS.has(type);
  // DSpace's dc.source is where the file came from, and Digital Commons' is a collection of its own.
  const sourceIsHost =
    platform !== "dspace" && !mapped("identifier").some(({ value }) => value.includes("viewcontent.cgi"));
  // OpenAIRE's guidelines, whose types these are, keep dc.source for the host of the work.
  const followsOpenAire = types.some((name) => name.startsWith("info:eu-repo/"));
  const isUntyped = types.length === 0;

  const hosts = related.flatMap(({ name: field, value }) =>
    (isCitation(value, title) ? [] : nameIn(value)).filter((name) => {
      if (SERIES.test(name) && !PERIODICAL.test(name)) return false;
      if (PERIODICAL.test(name) || isMeeting(name)) return isPaper || isUntyped || followsOpenAire;
      if (publishers.has(fold(name))) return isPaper && cited.includes(fold(name)) && !field.endsWith("source");
      if (field.endsWith("source")) return sourceIsHost && (isPaper || isUntyped || followsOpenAire);
      if (field.endsWith("ispartof")) return isPaper || isUntyped;
      return isPaper && !/\d{3}/.test(name) && (cited.includes(fold(name)) || !followsOpenAire);
    }),
  );
  const quoted = [...citations, ...valuesOf(related).filter((value) => isCitation(value, title))];
  const parsed = isPaper || isUntyped ? quoted.flatMap((citation) => venueInCitation(citation, title) ?? []) : [];
  return [...hosts, ...parsed];
}

function isCitation(value: string, title: string): boolean {
  return value.length > title.length + 15 && fold(value).includes(fold(title)) && /\d{4}/.test(value);
}

/** The name without its volume and pages, unless the value is no venue's name at all. */
function nameIn(value: string): string[] {
  if (value.length > LONGEST_NAME || NO_NAME.test(value) || doiOf(value) || issnOf(value)) return [];
  const [name = ""] = value.split(NUMBERING);
  return name && !(COLLECTION.test(name) && !PERIODICAL.test(name) && !isMeeting(name)) ? [name] : [];
}
