import { TEXT_FIELDS } from "../corpus/catalogue.js";
import { readWork } from "../store/works.js";
import { detectLanguages } from "../text/detect-language.js";
import { passagesOf, type Text } from "../text/passages.js";
import type { Site } from "./site.js";
import type { Query, ReasonCode } from "./types.js";

/** What a query is about: a stored work, or the text that it carries. */
export interface Subject extends Text {
  key?: number;
  textLanguages: string[][];
}

/** The subject, or the reason why there is none. */
export async function subjectOf(query: Query, site: Site): Promise<Subject | ReasonCode> {
  const known = query.work ? site.gate.find(query.work) : undefined;
  const stored = known && (await readWork(site.store, known.key, TEXT_FIELDS));
  if (stored) return stored;

  const { title, abstract, keywords, language } = query;
  const text = { title, abstract, keywords, language };
  if (passagesOf(text).some((passage) => /[^\s;]/.test(passage.text))) {
    return { ...text, textLanguages: detectLanguages(text) };
  }
  if (query.work) return "unknown-work";
  return query.authors?.length || query.references?.length ? "text-only" : "no-text";
}
