import anyAscii from "any-ascii";

const NOT_ASCII = /[^ -~]/;
/** These alphabets map onto Latin letter by letter. Romanising the others would make different words equal. */
const ROMANISABLE = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu;
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640/gu;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const NOT_IN_WORDS = /[^\p{L}\p{M}\p{N}]+/gu;

/** Lower case without accents, with Cyrillic and Greek in Latin letters. Punctuation stays. */
export function plain(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize("NFKC").replace(ROMANISABLE, anyAscii).replace(OPTIONAL_MARKS, "").toLowerCase();
}

export function plainWords(text: string): string[] {
  return plain(text).match(WORD) ?? [];
}

/** The letters and digits alone: equal for texts that differ only in case, accents, spacing or punctuation. */
export function letters(text: string): string {
  return plain(text).replace(NOT_IN_WORDS, "");
}

export type Slip = "swapped" | "omitted" | "changed";

/** The slip of one letter that turns one word into the other, if there is one. */
export function slipBetween(a: string, b: string): Slip | undefined {
  if (a.length < b.length) return slipBetween(b, a);
  if (a.length > b.length + 1 || a === b) return undefined;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (a.length > b.length) return a.endsWith(b.slice(at)) ? "omitted" : undefined;
  if (a.endsWith(b.slice(at + 1))) return "changed";
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.endsWith(b.slice(at + 2)) ? "swapped" : undefined;
}
