const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu;
const PLAIN_LETTERS: Record<string, string> = { ı: "i", ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe" };
/** The segmenter's time grows with the square of its input. */
const SEGMENTER_INPUT = /.{1,400}/gsu;
const LONGEST_WORD = 64;

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** The runs of letters and digits. In a script written without spaces, one run holds many words. */
export function runsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** The words of a run, in lower case. A lone letter or digit is no word. */
export function wordsOf(run: string): string[] {
  const lower = run.normalize("NFKC").replaceAll("İ", "i").toLowerCase();
  if (!UNSPACED.test(lower)) return lower.length > 1 && lower.length <= LONGEST_WORD ? [lower] : [];
  return lower
    .match(SEGMENTER_INPUT)!
    .flatMap((piece) => Array.from(segmenter.segment(piece), ({ segment }) => segment));
}

/** People type Latin and Greek letters with and without their accents. In other scripts, marks are spelling. */
export function withoutAccents(word: string): string {
  if (/^[a-z\d]*$/.test(word)) return word;
  return word
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[ıłøđßæœ]/g, (letter) => PLAIN_LETTERS[letter]!)
    .normalize("NFC");
}
