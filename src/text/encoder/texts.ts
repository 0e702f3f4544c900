import type { Text } from "../passages.js";

const MOST_VERSIONS = 3;

/** What an encoder reads of a work or query: a text for each language. The abstract is last, since ends are cut. */
export function encoderTexts(text: Text): string[] {
  return [text, ...(text.translations ?? [])]
    .map(({ title, keywords, abstract }) =>
      [title, keywords?.join(", "), abstract].filter((part) => part?.trim()).join(". "),
    )
    .filter(Boolean)
    .slice(0, MOST_VERSIONS);
}
