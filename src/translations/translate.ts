// Shared by the pages and the browser's script.

export const LANGUAGES = ["en", "pt", "es", "fr", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Text with `{placeholders}`. If it has two forms, the value named `count` chooses. */
type Message = string | { one: string; other: string };

export type Say<Key extends string> = (key: Key, values?: Record<string, string | number>) => string;

/** Ours for a tag such as "pt-BR" or "pt_BR", if we have it. */
export function languageFor(tag: string): Language | undefined {
  const [primary] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary);
}

/** `translator({ en, pt, es, fr, de }, "pt")("found", { count: 3 })`. */
export function translator<Key extends string>(
  messages: Record<Language, Record<Key, Message>>,
  language: Language,
): Say<Key> {
  return (key, values = {}) => {
    const message: Message = messages[language][key];
    const text = typeof message === "string" ? message : message[values.count === 1 ? "one" : "other"];
    return text.replace(/\{(\w+)\}/g, (_, name: string) =>
      name === "count" ? values.count!.toLocaleString(language) : String(values[name]),
    );
  };
}

/** What to tell a visitor about a failure, by its HTTP status. A form's text can be malformed only by its length. */
export function problemKey(status?: number): `problem.${"tooLong" | "tooOften" | "unavailable"}` {
  if (status === 400 || status === 413) return "problem.tooLong";
  return status === 429 ? "problem.tooOften" : "problem.unavailable";
}

const AUTHORS_SHOWN = 3;

/** "Ito, W.; Roe, X.; Amis, Y. et al. · Journal of Soils · 2024". */
export function byline({
  authors = [],
  venue,
  year,
}: {
  authors?: string[];
  venue?: string;
  year?: number;
}): string {
  const names =
    authors.slice(0, AUTHORS_SHOWN).join("; ") + (authors.length > AUTHORS_SHOWN ? " et al." : "");
  return [names, venue, year].filter(Boolean).join(" · ");
}

/** "3 theses here, most recently in 2024". */
export function withLatestYear(record: string, year: number | undefined, say: Say<"latest">): string {
  return year === undefined ? record : say("latest", { record, year });
}
