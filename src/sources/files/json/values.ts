import type { Input } from "../input.js";
import { headText } from "../text.js";
import { jsonObjectsOf } from "./documents.js";
import { jsonLinesOf, type JsonLine } from "./lines.js";

/** An array of objects, or an object that is spread over lines, perhaps under a comment or a code fence. */
const JSON_DOCUMENT = /^(?:(?:\/\/|```).*\n)?\s*(?:\[\s*[{\]]|\{(?:\s*"\w+"\s*:\s*\[)?[ \t]*[\r\n])/;
/** Any line will do, since the first may be the broken one. In a table, this quotation mark would be doubled. */
const JSON_LINE = /^[ \t]*\{[ \t]*"[^"]/m;

/** The values in a file that looks like JSON, however it is laid out. An empty file counts as one. */
export function jsonValuesOf(input: Input): AsyncGenerator<JsonLine> | undefined {
  const head = headText(input);
  if (JSON_DOCUMENT.test(head)) return jsonObjectsOf(input);
  return JSON_LINE.test(head) || /^\s*(?:\{|$)/.test(head) ? jsonLinesOf(input) : undefined;
}
