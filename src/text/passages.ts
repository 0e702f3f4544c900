import type { Translation } from "../corpus/work.js";

/** A work or a query, as far as its words go. */
export interface Text extends Translation {
  translations?: Translation[];
}

/** A text with the plausible languages of each of its passages. */
export interface DetectedText extends Text {
  textLanguages: string[][];
}

/** A stretch of text that is taken to be in one language. */
export interface Passage {
  field: "title" | "abstract" | "keywords";
  text: string;
  /** The original or translation that it is part of. */
  version: Translation;
}

/** Stored languages follow this order, so it is part of the store's format. */
export function passagesOf(text: Text): Passage[] {
  const passages: Passage[] = [];
  for (const version of [text, ...(text.translations ?? [])]) {
    if (version.abstract) passages.push({ field: "abstract", text: version.abstract, version });
    if (version.title) passages.push({ field: "title", text: version.title, version });
    if (version.keywords?.length)
      passages.push({ field: "keywords", text: version.keywords.join("; "), version });
  }
  return passages;
}
