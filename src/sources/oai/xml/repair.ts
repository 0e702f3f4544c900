import { count } from "../../../common/words.js";
import { XmlError } from "./parser.js";

export const MAX_REPAIRS = 100_000;

// eslint-disable-next-line no-control-regex
const ILLEGAL_CHARACTER = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/g;

const SUSPECT_MARKUP = new RegExp(
  [
    /<!\[CDATA\[[^]*?(?:\]\]>|$)/, // matched only to be passed over, as is a comment
    /<!--[^]*?(?:-->|$)/,
    /<!DOCTYPE[^<>[]*>/,
    /&#(?:\d{1,10}|x[\da-fA-F]{1,10});/,
    /&(?!(?:amp|lt|gt|quot|apos);)/,
    /<(?=[\s\d=<>.,+-])/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Servers write a character outside the basic plane as two references, one for each half. */
const SURROGATE_PAIR =
  /&#(5[56]\d{3}|x[dD][89abAB][\da-fA-F]{2});&#(5[67]\d{3}|x[dD][c-fC-F][\da-fA-F]{2});/g;

/**
 * Mends what servers let through from pasted text: characters that XML forbids, raw or as references, a bare
 * `&` or `<`, and the DOCTYPE of an embedded document. An unknown entity such as `&nbsp;` stays as text.
 */
export function repairXml(text: string): { xml: string; illegalCharacters: number } {
  let illegalCharacters = 0;
  const remove = (code: number): string => {
    illegalCharacters++;
    // Word processors end lines and pages with these two, so they stand between words.
    return code === 0x0b || code === 0x0c ? " " : "";
  };
  const mend = (markup: string): string => {
    if (markup === "&") return "&amp;";
    if (markup === "<") return "&lt;";
    if (markup.startsWith("<")) return markup.startsWith("<!DOCTYPE") ? "" : markup;
    const code = codeOf(markup.slice(2, -1));
    return isLegal(code) ? markup : remove(code);
  };
  let xml = replaceEach(text, ILLEGAL_CHARACTER, ([character]) => remove(character.charCodeAt(0)));
  xml = replaceEach(xml, SURROGATE_PAIR, ([, high, low]) => String.fromCharCode(codeOf(high!), codeOf(low!)));
  xml = replaceEach(xml, SUSPECT_MARKUP, ([markup]) => mend(markup));
  return { xml, illegalCharacters };
}

/** `String.replace` gathers every match before it begins, so it could not stop at a limit. */
function replaceEach(text: string, pattern: RegExp, replacement: (match: RegExpExecArray) => string): string {
  let [result, copied, repairs] = ["", 0, 0];
  for (const match of text.matchAll(pattern)) {
    const mended = replacement(match);
    if (mended === match[0]) continue;
    if (++repairs > MAX_REPAIRS) {
      throw new XmlError(`its XML needs more than the limit of ${count(MAX_REPAIRS, "repair")}`);
    }
    result += text.slice(copied, match.index) + mended;
    copied = match.index + match[0].length;
  }
  return result + text.slice(copied);
}

/** Reads the "233" or "xE9" of a character reference. */
function codeOf(digits: string): number {
  return Number(`0${digits}`);
}

function isLegal(code: number): boolean {
  if (code < 0x20) return code === 0x09 || code === 0x0a || code === 0x0d;
  return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}
