const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu;
const PLAIN_LETTERS: Record<string, string> = { ı: "i", ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe" };

type Ending = [plain: RegExp, accented: string];

/**
 * Languages that are often written without their accents, with the accented endings that their stemmers look for.
 * Their words are stripped and given just these back, so that both spellings get the right stem.
 */
const ENDINGS: Record<string, Ending[] | undefined> = {
  pt: [
    [/cao$/, "ção"],
    [/coes$/, "ções"],
    [/(?<=...)(?:ao|oes)$/, "ão"],
    [/ancia(?=s?$)/, "ância"],
    [/encia(?=s?$)/, "ência"],
    [/ave(?:l|is)$/, "ável"],
    [/ive(?:l|is)$/, "ível"],
  ],
  es: [
    [/cion$/, "ción"],
    [/logia(?=s?$)/, "logía"],
  ],
  el: [],
  tr: [],
};

/** The spelling of a word that its language's stemmer should get. */
export function spelledFor(language: string, word: string): string {
  const endings = ENDINGS[language];
  if (!endings) return word;
  return endings.reduce(
    (spelled, [plain, accented]) => spelled.replace(plain, accented),
    withoutAccents(word),
  );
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
