import { distinct } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { plainWords } from "../corpus/identity/spelling.js";
import type { Store } from "../store/store.js";
import { readWorksByKey } from "../store/works.js";
import { stemmerFor } from "../text/stemmers.js";
import type { TextIndex } from "../text/text-index.js";

const TOPICS = 6;
const THESES_READ = 25;
const PHRASES_WEIGHED = 20;
const LONGEST_TOPIC = 60;
const SHORTEST_WORD = 4;
/** Someone chose a keyword as a topic; a phrase of a title may be there by chance. */
const KEYWORD_WORTH = 3;
const PHRASE_WORTH = 1.5;
const CLAUSE = /[\p{L}\p{M}]+(?:[ '’-][\p{L}\p{M}]+)*/gu;

interface Phrase {
  text: string;
  language?: string;
  worth: number;
}

/** For each list of theses, latest first, the keywords and phrases of titles that best sum it up. */
export async function topicsOf(lists: WorkSummary[][], store: Store, index?: TextIndex): Promise<string[][]> {
  const latest = lists.map((theses) => theses.slice(0, THESES_READ));
  const stored = await readWorksByKey(store, distinct(latest.flat().map(({ key }) => key)), ["keywords"]);
  const keywords = new Map(stored.map(({ key, keywords = [] }) => [key, keywords]));
  return latest.map((theses) => {
    const weighed = commonPhrases(theses, keywords).map((phrase) => ({
      text: phrase.text,
      weight: phrase.worth * (index ? rarityOf(phrase, index) : 1),
    }));
    return withoutOverlap(weighed.sort((a, b) => b.weight - a.weight).map(({ text }) => text));
  });
}

function commonPhrases(theses: WorkSummary[], keywords: Map<number, string[]>): Phrase[] {
  const phrases = new Map<string, Phrase>();
  for (const { key, title, language } of theses) {
    const chosen = keywords.get(key)?.filter(({ length }) => length <= LONGEST_TOPIC) ?? [];
    for (const text of new Set(chosen.length > 0 ? chosen : phrasesIn(title, language))) {
      const phrase = phrases.get(text.toLowerCase()) ?? { text, language, worth: 0 };
      phrase.worth += chosen.length > 0 ? KEYWORD_WORTH : 1;
      phrases.set(text.toLowerCase(), phrase);
    }
  }
  // Two words side by side, or ones that recur together, say more than either alone.
  for (const phrase of phrases.values()) {
    const { length } = phrase.text.split(" ");
    if (length === 2 || (length > 2 && phrase.worth > 1)) phrase.worth *= PHRASE_WORTH;
  }
  return [...phrases.values()].sort((a, b) => b.worth - a.worth).slice(0, PHRASES_WEIGHED);
}

/** Each word of substance, alone and with the next: "history", "history of science", "science". */
function phrasesIn(title: string, language = "en"): string[] {
  const stemmer = stemmerFor(language);
  return (title.match(CLAUSE) ?? [])
    .flatMap((clause) => {
      const words = clause.split(" ");
      const places = [...words.keys()].filter(
        (at) => words[at]!.length >= SHORTEST_WORD && !stemmer.isStopWord(words[at]!.toLowerCase()),
      );
      return places.flatMap((at, nth) => {
        const next = places[nth + 1] ?? Infinity;
        return next - at <= 2 ? [words[at]!, words.slice(at, next + 1).join(" ")] : [words[at]!];
      });
    })
    .filter(({ length }) => length <= LONGEST_TOPIC);
}

function rarityOf({ text, language }: Phrase, index: TextIndex): number {
  const { indices } = index.read({ title: text }, [language ? [language] : []]).vector;
  return indices.reduce((sum, term) => sum + index.rarity(term), 0) / (indices.length || 1);
}

/** The first few, less any that repeats a word of an earlier one. */
function withoutOverlap(phrases: string[]): string[] {
  const used = new Set<string>();
  const kept = phrases.filter((phrase) => {
    const words = plainWords(phrase).filter(({ length }) => length >= SHORTEST_WORD);
    if (words.some((word) => used.has(word))) return false;
    for (const word of words) used.add(word);
    return true;
  });
  return kept.slice(0, TOPICS);
}
