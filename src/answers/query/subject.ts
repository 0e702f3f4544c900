import { distinct } from "../../common/collections.js";
import { TEXT_FIELDS } from "../../corpus/catalogue/catalogue.js";
import type { Entity } from "../../corpus/identity/entity.js";
import { peopleIndexOf } from "../../policy/people-index.js";
import type { TaskName } from "../../recommenders/tasks.js";
import { readWork } from "../../store/works.js";
import { detectLanguages } from "../../text/detect-language.js";
import { passagesOf, type DetectedText } from "../../text/passages.js";
import { historyOf } from "../desks/reading.js";
import { careerOf, venueOfWork } from "../namesakes.js";
import type { Site } from "../serving/site.js";
import type { Query, ReasonCode } from "../types.js";
import { citedWorks } from "./references.js";

/** What a query is about, resolved against the corpus as it stands. Works go by key, people by id. */
export interface Subject {
  /** The stored work that was asked about. */
  key?: number;
  text?: DetectedText;
  authors?: number[];
  references?: number[];
  history?: number[];
  /** Everyone whom `author` may mean; the first is the one answered for. */
  namesakes?: Entity[];
}

/** The subject, or the reason why there is none. */
export async function subjectOf(task: TaskName, query: Query, site: Site): Promise<Subject | ReasonCode> {
  if (task === "author-venues") return authorOf(query, site);
  if (task === "papers" || task === "authors") {
    const history = await historyOf(query, site);
    return typeof history === "string" ? history : { history };
  }
  const { gate } = site;
  const known = query.work ? gate.find(query.work) : undefined;
  const stored = known && (await readWork(site.store, known.key, TEXT_FIELDS));
  if (stored) {
    const links = gate.catalogue.links.get(stored.key);
    return { key: stored.key, text: stored, authors: links?.authors, references: links?.cites };
  }

  const text = textOf(query);
  const authors = distinct((query.authors ?? []).map((name) => peopleIndexOf(gate).find(name)[0]?.id));
  const references = citedWorks(query.references ?? [], gate);
  if (task === "venues" && !text && references.length > 0 && !leadToVenues(references, authors, gate))
    return { authors, references, history: references };
  if (text || authors.length > 0 || references.length > 0) return { text, authors, references };
  if (query.work) return "unknown-work";
  return query.authors?.length || query.references?.length ? "unknown-names" : "no-text";
}

/** Theses, for one, were published in none, so only their text can tell. */
function leadToVenues(references: number[], authors: number[], gate: Site["gate"]): boolean {
  const own = authors
    .flatMap((id) => gate.entity(id) ?? [])
    .flatMap((person) => peopleIndexOf(gate).worksBy(person));
  return [...references, ...own].some((key) => venueOfWork(key, gate) !== undefined);
}

function textOf({ title, abstract, keywords, language }: Query): DetectedText | undefined {
  const text = { title, abstract, keywords, language };
  const isWritten = passagesOf(text).some((passage) => /[^\s;]/.test(passage.text));
  return isWritten ? { ...text, textLanguages: detectLanguages(text) } : undefined;
}

function authorOf(query: Query, { gate }: Site): Subject | ReasonCode {
  if (!query.author?.trim()) return "no-author";
  const people = peopleIndexOf(gate);
  const namesakes = people.find(query.author);
  const [author] = namesakes;
  if (!author) return { namesakes };
  const history = careerOf(author, gate).map(({ key }) => key);
  return { authors: [author.id], history, namesakes };
}
