import { parseName } from "./name.js";

const MARKS: Record<string, string> = {
  "`": "\u0300",
  "'": "\u0301",
  "^": "\u0302",
  "~": "\u0303",
  "=": "\u0304",
  u: "\u0306",
  ".": "\u0307",
  '"': "\u0308",
  r: "\u030A",
  H: "\u030B",
  v: "\u030C",
  c: "\u0327",
  k: "\u0328",
};
const LETTERS: Record<string, string> = { i: "ı", l: "ł", L: "Ł", o: "ø", O: "Ø", ss: "ß", ae: "æ", AE: "Æ" };

/** \"o, \"{o}, \c c and \'{\i}. */
const ACCENT = /\\([`'^~=."]|[urHvck](?=[{ ])) ?\{?\\?([A-Za-z])/g;
const LETTER = /\\(ss|ae|AE|[ilLoO])/g;

/**
 * A name with its TeX accents set, for showing. Wishes and erasures know a person by the form of their name, so
 * a name whose form would change, like one with a command that is not known here, stays as it was written.
 */
export function withoutTex(name: string): string {
  if (!/[\\~]/.test(name)) return name;
  const set = name
    .replace(ACCENT, (_, mark: string, letter: string) => letter + MARKS[mark]!)
    .replace(LETTER, (_, command: string) => LETTERS[command]!)
    .replace(/[{}]/g, "")
    .replaceAll("~", " ")
    .normalize();
  return !set.includes("\\") && parseName(set).form === parseName(name).form ? set : name;
}
