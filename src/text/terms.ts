import { spelledFor, withoutAccents } from "./accents.js";
import { passagesOf, type Text } from "./passages.js";
import { Runs, SpellingTable } from "./runs.js";
import { stemmerFor } from "./stemmers.js";
import { wordsOf } from "./words.js";

/** How many passages of the corpus are surely in each language. */
export type Prevalence = Record<string, number>;

/** Authors choose the words of a title and of keywords with more care. */
const FIELD_WEIGHTS = { title: 2, keywords: 2, abstract: 1 };
const MAIN_LANGUAGES = 3;

export const UNKNOWN_TERM = -1;
const NO_TERM = -2;

/** `word` is given where the term is a whole word, and holds only during the call. */
export type Visit = (term: number, weight: number, word?: Pick<Runs, "spelling">) => void;

export type Purpose = "work" | "query";

/** The terms of a run of letters: its words, less stop words, stemmed. */
export function termsOf(run: string, language: string): string[] {
  const stemmer = stemmerFor(language);
  return wordsOf(run)
    .filter((word) => !stemmer.isStopWord(word))
    .map((word) => withoutAccents(stemmer.stem(spelledFor(language, word))));
}

function isStopWordIn(languages: string[], run: string): boolean {
  return wordsOf(run).every((word) => languages.some((language) => stemmerFor(language).isStopWord(word)));
}

/** Turns texts into numbered terms, in training and in answering alike. */
export class TermReader {
  private readonly remembered = new Map<string, SpellingTable>();
  private readonly languagesByUse: string[];

  /** `capacity` bounds how many spellings of known terms are remembered, to save stemming them again. */
  constructor(
    prevalence: Prevalence,
    private readonly numberOf: (term: string, language: string) => number,
    private capacity: number,
  ) {
    this.languagesByUse = Object.keys(prevalence).sort((a, b) => prevalence[b]! - prevalence[a]!);
  }

  /**
   * Calls `visit` for every occurrence of a term, and returns the language that each passage was read in.
   * `languages` are those of `detectLanguages(text)`.
   */
  read(text: Text, languages: string[][], visit: Visit, purpose: Purpose = "work"): string[] {
    return passagesOf(text).map((passage, at) => {
      const plausible = languages[at] ?? [];
      const language = this.settle(plausible);
      // Read as English, the "de" and "em" of a Portuguese query would pass for rare terms.
      const foreign = purpose === "query" && !plausible.includes(language) ? plausible : [];
      const weight = FIELD_WEIGHTS[passage.field];
      let known = this.remembered.get(language);
      if (!known) this.remembered.set(language, (known = new SpellingTable()));
      for (const run = new Runs(passage.text); run.next();) {
        if (foreign.length > 0 && isStopWordIn(foreign, run.spelling)) continue;
        const term = known.get(run);
        if (term === undefined) {
          const terms = this.learn(run, language, known);
          for (const each of terms) visit(each, weight, terms.length === 1 ? run : undefined);
        } else if (term !== NO_TERM) visit(term, weight, run);
      }
      return language;
    });
  }

  /** Doubt goes to the language that the corpus uses most: only its stems can match anything. */
  private settle(plausible: string[]): string {
    return (
      this.languagesByUse.find((language) => plausible.includes(language)) ?? this.languagesByUse[0] ?? "en"
    );
  }

  private learn(run: Runs, language: string, known: SpellingTable): number[] {
    const terms = this.numbered(run.spelling, language);
    if (this.capacity > 0 && terms.length <= 1 && terms[0] !== UNKNOWN_TERM && run.end - run.start <= 32) {
      this.capacity--;
      known.add(run, terms[0] ?? NO_TERM);
    }
    return terms;
  }

  /** A word that the corpus lacks may be in another of its languages: a word or two is too little to detect. */
  private numbered(run: string, language: string): number[] {
    const own = termsOf(run, language).map((term) => this.numberOf(term, language));
    if (!own.includes(UNKNOWN_TERM)) return own;
    for (const other of this.languagesByUse.slice(0, MAIN_LANGUAGES)) {
      const terms = other === language ? [] : termsOf(run, other).map((term) => this.numberOf(term, other));
      if (terms.length > 0 && !terms.includes(UNKNOWN_TERM)) return terms;
    }
    return own;
  }
}
