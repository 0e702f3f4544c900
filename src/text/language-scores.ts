// Scores a text as `eld` does and from its data, but on numbers where it builds strings and objects, which is
// over ten times as fast. eld exports none of these files, so its version is pinned and a test compares the two.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const eldFile = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.resolve("eld/extrasmall")));
const load = createRequire(import.meta.url);
const { dictionary } = load(eldFile("dictionary.js")) as { dictionary: string[] };
const { separators } = load(eldFile("regexPatterns.js")) as { separators: RegExp };
/** Read as text, since running it would build tens of thousands of objects. */
const DATA = readFileSync(eldFile("ngrams/extrasmall.js"), "utf8");
const ENTRY = /[{,](?:'((?:[^'\\]|\\.)+)'|([^,:{']+)):\{([\d:,]+)\}/g;

const SPACE = 32;
const ZERO = 48;
/** eld spells each byte of UTF-8 as one Latin-1 character. */
const SPELLING = Uint8Array.from(dictionary, (character) => character.charCodeAt(0));
/** Most separators are one space already, and need no replacing. */
const SEPARATORS = new RegExp(`(?! [A-Za-z])${separators.source}`, separators.flags);
/** The same for a text in ASCII, where it need not know the letters of every script. */
const ASCII_SEPARATORS = /(?! [A-Za-z])[^A-Za-z]+(?<!['`])/g;
const BEYOND_ASCII = /[\x80-\uFFFF]/;

// These are eld's own.
const ENOUGH_BYTES = 350;
const MOST_BYTES = 380;
const LONGEST_WORD = 70;
const GRAM = 4;
const STRIDE = 3;
const BASE_SCORE = 53;
const HALF_SURE = 25;

export const LANGUAGES = Array.from(
  /languages:\{.*?\}/.exec(DATA)![0].matchAll(/'(\w+)'/g),
  ([, code]) => code!,
);

/** A hash table of n-grams, each of which is the number that its characters make in base 256. */
const SLOT_BITS = 17;
const grams = new Float64Array(2 ** SLOT_BITS);
/** Where each slot's scores begin in `scores`. Those of an empty slot begin at 0, where there are none. */
const starts = new Int32Array(grams.length);
/** For each n-gram, the number of its languages, and then each language with its score. */
const scores = new Uint8Array(DATA.length / 2);
let filled = 0;

const encoder = new TextEncoder();
const bytes = new Uint8Array(2 * MOST_BYTES);
const sums = new Int32Array(LANGUAGES.length);
/** The distinct n-grams of the text in hand. */
const found = new Float64Array(bytes.length);
let foundCount = 0;

/** The languages that score within `margin` of the best, likeliest first. Scores run from 0 to 1. */
export function leadingLanguages(text: string, margin: number): string[] {
  if (filled === 0) readEntries();
  findGrams(text);
  sums.fill(0);
  for (let each = 0; each < foundCount; each++) {
    const start = starts[slotOf(found[each]!)]!;
    const end = start + 2 * scores[start]!;
    for (let at = start + 1; at < end; at += 2) sums[scores[at]!]! += scores[at + 1]! + BASE_SCORE;
  }
  let best = 0;
  for (let language = 0; language < sums.length; language++) best = Math.max(best, sums[language]!);
  const bar = scoreOf(best / foundCount) - margin;
  const leading: number[] = [];
  for (let language = 0; language < sums.length; language++) {
    if (sums[language]! > 0 && scoreOf(sums[language]! / foundCount) >= bar) leading.push(language);
  }
  return leading.sort((a, b) => sums[b]! - sums[a]!).map((language) => LANGUAGES[language]!);
}

function scoreOf(mean: number): number {
  return mean / (mean + HALF_SURE);
}

function readEntries(): void {
  filled = 1;
  for (const [, quoted, bare, pairs] of DATA.matchAll(ENTRY))
    addEntry(bare ?? quoted!.replaceAll("\\", ""), pairs!);
}

/** `pairs` is written as "11:96,17:40". */
function addEntry(spelt: string, pairs: string): void {
  let gram = 0;
  for (let at = 0; at < spelt.length; at++) gram = gram * 256 + spelt.charCodeAt(at);
  const slot = slotOf(gram);
  const start = filled++;
  for (let at = 0; at < pairs.length; at++) {
    const digit = pairs.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) scores[filled] = scores[filled]! * 10 + digit;
    else filled++;
  }
  scores[start] = (filled++ - start) / 2;
  grams[slot] = gram;
  starts[slot] = start;
}

/** Where an n-gram is, or else the empty slot where it would be. */
function slotOf(gram: number): number {
  let slot = Math.imul(gram ^ (gram / 2 ** 24), 0x9e3779b1) >>> (32 - SLOT_BITS);
  while (grams[slot] !== 0 && grams[slot] !== gram) slot = (slot + 1) & (grams.length - 1);
  return slot;
}

/** A word's first n-gram begins with a space, and its last ends with one. */
function findGrams(text: string): void {
  foundCount = 0;
  const separators = BEYOND_ASCII.test(text) ? SEPARATORS : ASCII_SEPARATORS;
  const length = encode(text.replace(separators, " ").trim().toLowerCase());
  for (let start = 0, end = 0; start < length; start = ++end) {
    while (end < length && bytes[end] !== SPACE) end++;
    if (end === start) continue;
    const last = Math.max(start, Math.min(end, start + LONGEST_WORD) - GRAM);
    for (let at = start; at < last; at += STRIDE) noteGram(gramAt(at, at + GRAM, at === start));
    noteGram(gramAt(last, end, last === start) * 256 + SPACE);
  }
}

function noteGram(gram: number): void {
  for (let each = 0; each < foundCount; each++) if (found[each] === gram) return;
  found[foundCount++] = gram;
}

function gramAt(start: number, end: number, opensWord: boolean): number {
  let gram = opensWord ? SPACE : 0;
  for (let at = start; at < end; at++) gram = gram * 256 + SPELLING[bytes[at]!]!;
  return gram;
}

/** Puts a text into `bytes` and says how many count: a long text ends with a word, or at least with a character. */
function encode(text: string): number {
  const { written } = encoder.encodeInto(text, bytes);
  for (let at = ENOUGH_BYTES + 1; at < written; at++) {
    const continuesCharacter = bytes[at]! >> 6 === 0b10;
    if (bytes[at] === SPACE || (at > MOST_BYTES && !continuesCharacter)) return at;
  }
  return written;
}
