import { plainWords } from "./spelling.js";

export interface TitleKey {
  letters: string;
  /** Many different works could bear it, as with "Letter from the editor". */
  generic: boolean;
}

const GENERIC_WORDS = new Set(
  `abstract abstracts about acknowledgement acknowledgements acknowledgments annual announcement announcements
  apresentacao back board book books call carta chair chairs chief comment commentary comments conference contents
  correction corrigendum cover editeur editor editorden editores editorial editors erratum foreword from front guest
  index introduccion introducao introduction issue letter letters libros livros matter meeting message minutes news
  newsletter nota notas note notes numero obituary papers preface prefacio presentacion president presidents
  proceedings reply report resena resenas resenha resenhas response review reviewers reviews section session special
  table this untitled volume welcome`.split(/\s+/),
);
/** In these scripts two characters say as much as a word. */
const IDEOGRAPH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
const ORDINAL = /^(?:\d+|[ivx]{1,5}|one|two|three|four|five)$/;

export function titleKeyOf(title: string): TitleKey {
  const words = plainWords(title);
  const letters = words.join("");
  const hasTwoTelling = words.findIndex(isTelling) < words.findLastIndex(isTelling);
  return { letters, generic: !hasTwoTelling && (letters.match(IDEOGRAPH)?.length ?? 0) < 6 };
}

function isTelling(word: string): boolean {
  return word.length > 3 && !GENERIC_WORDS.has(word) && !ORDINAL.test(word);
}

/** Whether two titles differ in nothing but a number, as parts I and II do. */
export function areInstalments(a: TitleKey, b: TitleKey): boolean {
  const [first, second] = [a.letters, b.letters];
  let start = 0;
  while (start < first.length && first[start] === second[start]) start++;
  let end = 0;
  const room = Math.min(first.length, second.length) - start;
  while (end < room && first.at(-1 - end) === second.at(-1 - end)) end++;
  const difference = first.slice(start, first.length - end) + second.slice(start, second.length - end);
  return /^(?:parte?)?[\divx]{1,8}$/.test(difference);
}
