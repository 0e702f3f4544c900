import { LANGUAGES, leadingLanguages } from "./language-scores.js";
import { languageOfTag } from "./language-tags.js";
import { passagesOf, type Text } from "./passages.js";

/** Enough for a sure answer; the detector's time grows with it. */
const SAMPLE_LENGTH = 180;

/** The languages that a text could be in, likeliest first. The shorter the text, the more stay in the running. */
export function plausibleLanguages(text: string): string[] {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return leadingLanguages(sample, 0.015 + 1.5 / sample.length);
}

/**
 * The plausible languages of each passage. Where a passage leaves doubt, the language of the prose beside it
 * decides, then its tag. Feeds tag wrongly too often for a tag to count for more.
 */
export function detectLanguages(text: Text): string[][] {
  const leading = new Map<object, string[]>();
  return passagesOf(text).map(({ field, text: words, version }) => {
    const beside = leading.get(version);
    // Bare nouns mislead the detector.
    if (beside && field === "keywords") return beside;
    const plausible = plausibleLanguages(words);
    const hint = [beside?.length === 1 ? beside[0] : undefined, languageOfTag(version.language)].find(
      (language) => language && (plausible.length === 0 || plausible.includes(language)),
    );
    const languages = hint ? [hint] : plausible;
    if (!beside) leading.set(version, languages);
    return languages;
  });
}

const DETECTABLE = new Set(LANGUAGES.map(languageOfTag));

/** Whether the detector could ever name this language. If not, a tag is all there is to go by. */
export function isDetectable(language: string): boolean {
  return DETECTABLE.has(language);
}
