import { Runs } from "./runs.js";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The segmenter's time grows with the square of its input. */
const SEGMENTER_INPUT = /.{1,400}/gsu;
/** No script has so many on one letter, and normalising them takes quadratic time too. */
const PILED_MARKS = /\p{M}{16,}/gu;
/** Most words are, and need no normalising. */
const PLAIN = /^[A-Za-z\d]+$/;
const LONGEST_WORD = 64;

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** The runs of letters and digits. In a script written without spaces, one run holds many words. */
export function runsOf(text: string): string[] {
  const spellings = [];
  for (const runs = new Runs(text); runs.next();) spellings.push(runs.spelling);
  return spellings;
}

/** The words of a run, in lower case. A lone letter or digit is no word. */
export function wordsOf(run: string): string[] {
  const isPlain = PLAIN.test(run);
  const lower = (
    isPlain ? run : run.replace(PILED_MARKS, "").normalize("NFKC").replaceAll("İ", "i")
  ).toLowerCase();
  if (isPlain || !UNSPACED.test(lower))
    return lower.length > 1 && lower.length <= LONGEST_WORD ? [lower] : [];
  return lower
    .match(SEGMENTER_INPUT)!
    .flatMap((piece) => Array.from(segmenter.segment(piece), ({ segment }) => segment));
}
