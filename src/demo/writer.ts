import type { Random } from "../math/random.js";
import { deck } from "./deck.js";
import type { Speciality } from "./faculties.js";
import phrasing from "./phrasing.json" with { type: "json" };

export interface Text {
  title: string;
  abstract: string;
  keywords: string[];
}

interface Style {
  titles: string[];
  /** The steps of an abstract in order, each with sentences to choose from. */
  moves: string[][];
}

const STYLES: Record<string, Style> = phrasing.styles;
const GENERAL_WORDS: Record<string, string[]> = phrasing.words;
const SLOT = /\{(another )?(\w+)\}/g;

/**
 * Writes the texts of one speciality by filling in sentence patterns. `{topic}` is the same throughout a text;
 * `{another topic}` is a new one each time. Phrases are dealt, not drawn, so a few works cover the vocabulary,
 * and all specialities share the closing sentences, so general academic words point to none of them.
 */
export class Writer {
  private readonly style: Style;
  private readonly decks: Record<string, () => string>;
  private readonly titles = new Set<string>();

  constructor(
    speciality: Speciality,
    concerns: string[],
    private readonly random: Random,
  ) {
    const { style, topics, factors, settings, methods } = speciality;
    const phrases = {
      ...GENERAL_WORDS,
      topic: topics,
      factor: factors,
      setting: settings,
      method: methods,
      concern: concerns,
    };
    this.style = STYLES[style]!;
    this.decks = Object.fromEntries(
      Object.entries(phrases).map(([slot, items]) => [slot, deck(items, random)]),
    );
  }

  /** `document` is what the text calls itself: "paper" or "thesis". */
  write(document: string): Text {
    const used = new Set<string>();
    const deal = (slot: string): string => {
      let phrase = this.decks[slot]!();
      while (used.has(phrase)) phrase = this.decks[slot]!();
      used.add(phrase);
      return phrase;
    };
    const subject: Record<string, string> = {
      topic: deal("topic"),
      factor: deal("factor"),
      setting: deal("setting"),
      method: deal("method"),
      percent: `${12 + this.random.below(40)}%`,
      document,
    };
    const sentence = (patterns: string[]): string =>
      capitalise(
        this.random
          .pick(patterns)
          .replace(
            SLOT,
            (_, another?: string, slot: string = "") => (another ? undefined : subject[slot]) ?? deal(slot),
          ),
      );

    const title = sentence(this.style.titles);
    if (this.titles.has(title)) return this.write(document);
    this.titles.add(title);
    return {
      title,
      abstract: [...this.style.moves, ...phrasing.closings].map(sentence).join(" "),
      keywords: [subject.topic!, subject.factor!, subject.method!].map((phrase) =>
        phrase.replace(/^(the|an?) /, ""),
      ),
    };
  }
}

/** Leaves alone a first word that has a capital or digit of its own, such as mRNA or p53. */
function capitalise(text: string): string {
  return text.replace(/^[a-z](?![A-Z\d])/, (letter) => letter.toUpperCase());
}
