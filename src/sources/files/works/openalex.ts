import { isObject } from "../../../common/json.js";
import { FRONT_MATTER, type Work } from "../../../corpus/work.js";
import { RowProblem, type Finding } from "../entry.js";
import { LONGEST_RECORD } from "../input.js";
import { checkWork } from "./format.js";

type Json = Record<string, unknown>;

const WORK_ID = /^(?:https?:\/\/openalex\.org\/)?W\d+$/;
const OWN_FIELDS = [
  "display_name",
  "publication_year",
  "authorships",
  "primary_location",
  "abstract_inverted_index",
  "referenced_works",
];
/** Sources that hold a work without having chosen it. */
const NO_VENUE = new Set<unknown>(["repository", "ebook platform", "metadata"]);

/** An export of imported OpenAlex works has their ids too, but is in the work format. */
export function isOpenAlexWork(value: unknown): value is Json {
  if (!isObject(value) || typeof value.id !== "string") return false;
  return WORK_ID.test(value.id) && OWN_FIELDS.some((field) => field in value);
}

/** https://docs.openalex.org/api-entities/works/work-object */
export function readOpenAlexWork(record: Json): Finding {
  const id = record.id as string;
  const title = record.title ?? record.display_name;
  if (record.is_retracted === true) return { deleted: id, leftOut: "as retracted" };
  if (!title) return { leftOut: "without a title" };

  const location = objectAt(record.primary_location);
  const authorships = objectsAt(record.authorships);
  const fields: Partial<Record<keyof Work, unknown>> = {
    id,
    title,
    type: typeOf(record, location),
    abstract: abstractOf(objectAt(record.abstract_inverted_index)) || record.abstract,
    keywords: objectsAt(record.keywords).map((keyword) => keyword.display_name ?? keyword.keyword),
    authors: authorships.map((each) => objectAt(each.author).display_name ?? each.raw_author_name),
    authorIds: authorships.map((each) => objectAt(each.author).orcid ?? objectAt(each.author).id),
    year: record.publication_year,
    language: record.language,
    doi: record.doi,
    url: location.landing_page_url ?? record.doi,
    references: record.referenced_works,
    ...venueOf(record, location),
  };
  return { work: checkWork(fields) };
}

function typeOf(record: Json, location: Json): unknown {
  if (record.is_paratext === true) return FRONT_MATTER;
  const atConference =
    objectAt(location.source).type === "conference" ||
    (location.raw_type ?? record.type_crossref) === "proceedings-article";
  return record.type === "article" && atConference ? "conference-paper" : record.type;
}

/** The first place that published the work. A preprint server is often the primary location. */
function venueOf(record: Json, primary: Json): { venue?: unknown; issn?: unknown } {
  const source = [primary, ...objectsAt(record.locations)]
    .map((location) => objectAt(location.source))
    .find((each) => each.display_name && !NO_VENUE.has(each.type));
  if (source) return { venue: source.display_name, issn: source.issn ?? source.issn_l };
  // Many proceedings have no source of their own, only the name that Crossref gave.
  const published = primary.raw_type === "proceedings-article" || primary.raw_type === "journal-article";
  return published && objectAt(primary.source).type !== "repository"
    ? { venue: primary.raw_source_name }
    : {};
}

/** OpenAlex gives each word with its positions. */
function abstractOf(index: Json): string {
  const words: [position: number, word: string][] = [];
  let length = 0;
  for (const [word, positions] of Object.entries(index)) {
    if (!Array.isArray(positions) || !positions.every((position) => typeof position === "number"))
      throw new RowProblem("abstract_inverted_index must give each word a list of numbers");
    for (const position of positions) words.push([position, word]);
    length += (word.length + 1) * positions.length;
  }
  if (length > LONGEST_RECORD) throw new RowProblem("abstract_inverted_index spells out too long a text");
  return words
    .sort(([first], [second]) => first - second)
    .map(([, word]) => word)
    .join(" ");
}

function objectAt(value: unknown): Json {
  return isObject(value) ? value : {};
}

function objectsAt(value: unknown): Json[] {
  return Array.isArray(value) ? value.map(objectAt) : [];
}
