import { append, commonest, positionsOf } from "../collections.js";
import type { CorpusView } from "../corpus/view.js";
import { rowOf } from "../math/sparse.js";
import { topK } from "../math/top-k.js";
import { TermReader } from "./terms.js";

const WORKS_READ_PER_TERM = 2;
const REMEMBERED = 200_000;

/** A term is a stem without accents. This gives each the word that it mostly stands for, in works that dwell on it. */
export async function spellingsOf(
  { index, works, archive }: CorpusView,
  terms: number[],
): Promise<Map<number, string>> {
  const wanted = [...new Set(terms)];
  const rows = wanted.flatMap((term) => {
    const { indices, values } = rowOf(index.postings, term);
    return topK(values, WORKS_READ_PER_TERM).map((at) => indices[at]!);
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

/** Titles capitalise ordinary words. Names and abbreviations are those that never come in lower case. */
function usualOf(spellings: string[]): string {
  const lower = spellings.filter((spelling) => spelling === spelling.toLowerCase());
  return commonest(lower.length > 0 ? lower : spellings);
}
