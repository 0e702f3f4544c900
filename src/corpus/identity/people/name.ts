import { letters } from "../spelling.js";

/** A personal name, reduced to what comparing needs. */
export interface Name {
  /** Equal for spellings that differ only in order, case, accents, hyphens or punctuation. */
  form: string;
  /** Given names, then surnames, without particles. An initial ends in a full stop. Empty if only `form` can match. */
  words: string[];
  /** Where the surnames begin. Without a comma, hyphen or capitals to tell, at the last word. */
  familyAt: number;
  /** A comma left no doubt of the order. */
  inverted: boolean;
  /** The first two words are one given name, as in Jean-Pierre. */
  doubleFirst: boolean;
  /** Jr., III, Filho. */
  suffix?: string;
  born?: string;
}

interface Token {
  written: string;
  word: string;
  hyphenated: boolean;
}

const set = (words: string): Set<string> => new Set(words.split(" "));
const PARTICLES = set(
  "af al bin da das de del dela della den der des di do dos du e el la las le los ten ter van von y zu",
);
/** Case matters: "Hale, DR" has initials. */
const TITLE = /^(?:Dra?|Profa?|Professor|Mrs?|PhD)\.?$/;
const SUFFIXES = new Map([
  ...["jr", "jnr", "junior"].map((word) => [word, "jr"] as const),
  ...["sr", "snr"].map((word) => [word, "sr"] as const),
  ...["ii", "iii", "iv", "filho", "neto", "sobrinho"].map((word) => [word, word] as const),
]);

const LONGEST_NAME = 120;
const MOST_WORDS = 9;
/** Apostrophes, and accents written apart from their letter, as TeX and text taken from a PDF have them. */
const STRAY_MARKS = /\\[cvuHkr](?=[{ ]\p{L})\s?|\\["~^=.]|[\\{}'’‘ʼ`´¨ˆ˜]/gu;
const LIFE_DATES = /\b(1[5-9]\d\d|20\d\d)(?: ?[-–] ?(?:\d{4})?|\)?$)/;
const ASIDE = /\(([^()\d]*)\)|["“]([^"“”]*)["”]/g;
const RUN_ON_PARTICLE = /\b(Van|Von|De|Del|Di|Da|Du|La|Le)(?=\p{Lu}\p{Ll})/gu;
const DETACHED_PREFIX = /\b(Ma?c) (?=\p{Lu}\p{L})/gu;
const TOKEN = /[\p{L}\p{M}\p{N}]+\.?(?:\p{Pd}(?=\p{L}))?/gu;
const FAMILY_FIRST_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

export const isInitial = (word: string): boolean => word.endsWith(".");

export function parseName(spelling: string): Name {
  if (spelling.length > LONGEST_NAME) return opaque(spelling);
  const born = LIFE_DATES.exec(spelling)?.[1];
  const text = spelling.replace(LIFE_DATES, "").replace(STRAY_MARKS, "");
  if (FAMILY_FIRST_SCRIPT.test(text)) return opaque(spelling);

  const parts = withoutAsides(text).split(",").map(tokensOf).map(withoutTitles);
  const suffix = takeSuffix(parts);
  const [first = [], ...rest] = parts.filter((part) => part.length > 0);
  const inverted = rest.length > 0;
  const [given, family] = inverted ? [joined(rest), first] : divide(first);
  const tokens = [...withInitialsApart(given, text), ...family];
  if (tokens.length === 0) return opaque(spelling);

  const kept = tokens.filter((token, at) => at === 0 || at === tokens.length - 1 || !isParticle(token));
  const comparable = kept.length > 1 && kept.length <= MOST_WORDS && !/\d/.test(text);
  return {
    form: [formOf(tokens, kept), suffix, born].filter(Boolean).join(" "),
    words: comparable ? kept.map(({ word }) => word) : [],
    familyAt: kept.filter((token) => !family.includes(token)).length,
    inverted,
    doubleFirst: given.length > 1 && tokens[0]!.hyphenated,
    suffix,
    born,
  };
}

function opaque(spelling: string): Name {
  return { form: letters(spelling) || spelling, words: [], familyAt: 0, inverted: false, doubleFirst: false };
}

/** Drops nicknames, but takes the fuller form in "Hale, J. R. (John Robert)". */
function withoutAsides(text: string): string {
  const [, family, initial, fuller] = /^([^,]+), (\p{Lu})\.(?:[ -]?\p{Lu}\.)* \(([^()]+)\)/u.exec(text) ?? [];
  return fuller?.startsWith(initial!) ? `${family!}, ${fuller}` : text.replace(ASIDE, " ");
}

function tokensOf(part: string): Token[] {
  const runs = part.replace(RUN_ON_PARTICLE, "$1 ").replace(DETACHED_PREFIX, "$1").match(TOKEN) ?? [];
  return runs.map(tokenOf).filter(({ word }) => word !== "");
}

function tokenOf(run: string): Token {
  const written = run.replace(/\p{Pd}$/u, "");
  const word = letters(written);
  // "Th.", "Yu." and "Ma." are initials too.
  const abbreviated = word !== "" && /^\p{L}\p{M}*$|^\p{L}\p{Ll}?\p{M}*\.$/u.test(written);
  return { written, word: abbreviated ? `${word}.` : word, hyphenated: written !== run };
}

/** Several times as fast as `flat`, which every name would go through thrice. */
function joined(parts: Token[][]): Token[] {
  return ([] as Token[]).concat(...parts);
}

function withoutTitles(tokens: Token[]): Token[] {
  return tokens.filter(({ written }) => !TITLE.test(written));
}

/** Removes a suffix from the end of either part, as long as two words remain. */
function takeSuffix(parts: Token[][]): string | undefined {
  if (joined(parts).length < 3) return undefined;
  for (const part of parts.toReversed()) {
    const suffix = SUFFIXES.get(part.at(-1)?.word.replace(".", "") ?? "");
    if (!suffix || (part === parts[0] && part.length === 1)) continue;
    part.pop();
    return suffix;
  }
  return undefined;
}

/** The given names and the surnames of a name without a comma. */
function divide(tokens: Token[]): [given: Token[], family: Token[]] {
  const cut = (at: number): [Token[], Token[]] => [tokens.slice(0, at), tokens.slice(at)];
  const familyFirst = (at: number): [Token[], Token[]] => [tokens.slice(at), tokens.slice(0, at)];

  const initialsAt = tokens.findLastIndex((token) => !isInitial(token.word) && !isBareInitials(token)) + 1;
  if (initialsAt > 0 && initialsAt < tokens.length && !isInitial(tokens[0]!.word)) {
    // "Hale J. R.", but not "Juan Ruiz G.", whose last letter stands for a second surname.
    if (initialsAt === 1 || isParticle(tokens[0]!) || tokens.length - initialsAt > 1)
      return familyFirst(initialsAt);
    return cut(initialsAt - 1);
  }
  const shouted = tokens.map(({ written }) => /^\p{Lu}{2,}$/u.test(written));
  if (tokens.some(({ written }) => /\p{Ll}/u.test(written))) {
    if (shouted.at(-1)) return cut(shouted.lastIndexOf(false) + 1);
    if (shouted[0] && !isBareInitials(tokens[0]!)) return familyFirst(shouted.indexOf(false));
  }
  let at = tokens.length - 1;
  while (at > 1 && tokens[at - 1]!.hyphenated) at--;
  return cut(at);
}

/** "JR" or "MPB": capitals that cannot be said as a word. */
function isBareInitials({ written }: Token): boolean {
  return /^[B-DF-HJ-NP-TV-XZ]{2,4}$/.test(written) && written !== "NG";
}

/** In "Hale, JA" the capitals are initials; in "HALE, JO" they need not be. */
function withInitialsApart(given: Token[], text: string): Token[] {
  const apart = (token: Token): Token[] => {
    const runTogether =
      isBareInitials(token) || (/^[A-Z]{2,3}\.?$/.test(token.written) && /[a-z]/.test(text));
    return runTogether ? Array.from(token.word, (letter) => ({ ...token, word: `${letter}.` })) : [token];
  };
  return joined(given.map(apart));
}

function isParticle({ written }: Token): boolean {
  return PARTICLES.has(written.length === 1 ? written : written.toLowerCase());
}

/** Spaces count only before the last surname, so that "Xu Feng", "Xu-Feng" and "Xufeng" agree. */
function formOf(tokens: Token[], kept: Token[]): string {
  const lastAt = kept.length > 1 ? tokens.indexOf(kept.at(-2)!) + 1 : 0;
  return tokens.map(({ word }, at) => (at === lastAt ? ` ${word}` : word)).join("");
}
