import { append, commonest, positionsOf } from "../common/collections.js";
import type { CorpusView } from "../corpus/view.js";
import { TermReader } from "./terms.js";

const WORKS_READ_PER_TERM = 4;
const ORDINARY_SHARE = 0.2;
const REMEMBERED = 200_000;

/** A term is a stem without accents. This gives each the word that it mostly stands for, in a few of its works. */
export async function wordsForTerms(
  { index, works, archive }: CorpusView,
  terms: number[],
): Promise<Map<number, string>> {
  const wanted = [...new Set(terms)];
  const rows = wanted.flatMap((term) => {
    const { indices } = index.postingsOf(term);
    return Array.from(
      { length: WORKS_READ_PER_TERM },
      (_, at) => indices[Math.floor((at * indices.length) / WORKS_READ_PER_TERM)]!,
    );
  });

  const places = positionsOf(wanted.map((term) => index.terms[term]!));
  const reader = new TermReader(index.prevalence, (stem) => places.get(stem) ?? wanted.length, REMEMBERED);
  const seen = new Map<number, string[]>();
  for (const row of new Set(rows)) {
    const text = await archive.text(works[row]!.key);
    if (!text) continue;
    reader.read(text, text.textLanguages, (place, _weight, word) => {
      if (word && place < wanted.length) append(seen, place, word.spelling);
    });
  }
  return new Map(wanted.map((term, place) => [term, usualOf(seen.get(place) ?? [index.terms[term]!])]));
}

/** Titles capitalise ordinary words. Names and abbreviations are those that seldom come in lower case. */
function usualOf(spellings: string[]): string {
  const lower = commonest(spellings.map((spelling) => spelling.toLowerCase()));
  const cases = spellings.filter((spelling) => spelling.toLowerCase() === lower);
  const isOrdinary = cases.filter((spelling) => spelling === lower).length >= ORDINARY_SHARE * cases.length;
  return isOrdinary ? lower : commonest(cases);
}
