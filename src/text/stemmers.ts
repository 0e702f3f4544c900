import { createRequire } from "node:module";
import lunr from "lunr";

export interface Stemmer {
  isStopWord(word: string): boolean;
  stem(word: string): string;
}

type Step = (token: lunr.Token) => lunr.Token | undefined;
interface LunrLanguage {
  stemmer?: Step;
  stopWordFilter?: Step;
}

/** The languages of lunr-languages that the detector can name, besides English. */
export const STEMMED_LANGUAGES = "ar da de el es fa fi fr he hi hu hy it ko nl no pl pt ro ru sv tr vi".split(
  " ",
);

const require = createRequire(import.meta.url);
const stemmers = new Map<string, Stemmer>();

/** A language without a stemmer keeps its words whole. */
export function stemmerFor(language: string): Stemmer {
  let found = stemmers.get(language);
  if (!found) {
    const { stemmer, stopWordFilter } = lunrLanguage(language);
    found = {
      isStopWord: (word) => stopWordFilter !== undefined && !stopWordFilter(new lunr.Token(word, {})),
      stem: (word) => stemmer?.(new lunr.Token(word, {}))?.toString() || word,
    };
    stemmers.set(language, found);
  }
  return found;
}

function lunrLanguage(language: string): LunrLanguage {
  if (language === "en") return lunr;
  if (!STEMMED_LANGUAGES.includes(language)) return {};
  // A language installs itself on the object that it is given; a stand-in leaves the host's lunr as it was.
  const standIn = Object.create(lunr) as Record<string, unknown>;
  standIn.Pipeline = { registerFunction: () => undefined };
  standIn.wordcut = { init: () => undefined };
  for (const name of ["stemmer.support", language]) {
    (require(`lunr-languages/lunr.${name}.js`) as (target: object) => void)(standIn);
  }
  return standIn[language] as LunrLanguage;
}
