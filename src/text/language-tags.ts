import { getOrAdd } from "../common/collections.js";

const NO_LANGUAGE = new Set(["und", "mul", "mis", "zxx"]);
const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
const shortCodes = new Map<string, string | undefined>();

/** The shortest code for a tag such as "en_US", "por" or "ger"; nothing for "und", "other" and the like. */
export function languageOfTag(tag: string | undefined): string | undefined {
  if (!tag) return undefined;
  const code = /^[a-z]{2,3}(?=$|[-_@])/i.exec(tag.trim())?.[0].toLowerCase();
  if (!code || NO_LANGUAGE.has(code)) return undefined;
  return getOrAdd(shortCodes, code, () => names.of(code) && new Intl.Locale(code).language);
}
