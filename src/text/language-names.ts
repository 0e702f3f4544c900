import { languageOfTag } from "./language-tags.js";

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");
let codesByName: Map<string, string> | undefined;

/** The code for a tag, or for an English name as catalogues write it: "Portuguese", "Modern Greek (1453-)". */
export function languageNamed(text: string): string | undefined {
  codesByName ??= twoLetterCodes();
  const name = text.toLowerCase().replace(/^modern | \(.*$/g, "");
  return codesByName.get(name) ?? languageOfTag(text);
}

function twoLetterCodes(): Map<string, string> {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const codes = LETTERS.flatMap((first) => LETTERS.flatMap((second) => languageOfTag(first + second) ?? []));
  return new Map(codes.map((code) => [names.of(code)!.toLowerCase(), code]));
}
