import { isObject } from "../../json.js";
import { entryAt, type Entry, type Finding } from "./entry.js";
import type { Input, ReadOptions } from "./input.js";
import { jsonObjectsOf } from "./json-documents.js";
import { jsonLinesOf, type JsonLine } from "./json-lines.js";
import { isOpenAlexWork, readOpenAlexWork } from "./openalex.js";
import { headText } from "./text.js";
import { fieldNamed, checkWork, type OnUnknown } from "./work-format.js";

/** An array of objects, or an object that is spread over lines, perhaps under a comment or a code fence. */
const JSON_DOCUMENT = /^(?:(?:\/\/|```).*\n)?\s*(?:\[\s*[{\]]|\{(?:\s*"\w+"\s*:\s*\[)?[ \t]*[\r\n])/;
/** Any line will do, since the first may be the broken one. In a table, this quotation mark would be doubled. */
const JSON_LINE = /^[ \t]*\{[ \t]*"[^"]/m;

/** Everything that a file says about works. Its content tells its format, whatever its name. */
export async function* entriesOf(
  input: Input,
  options: ReadOptions,
  onUnknown: OnUnknown,
): AsyncGenerator<Entry> {
  const head = headText(input);
  if (head.trimStart().startsWith("<")) yield* (await import("./saved-pages.js")).pageEntries(input);
  else if (JSON_DOCUMENT.test(head)) yield* jsonEntries(jsonObjectsOf(input), onUnknown);
  else if (JSON_LINE.test(head) || /^\s*(?:\{|$)/.test(head))
    yield* jsonEntries(jsonLinesOf(input), onUnknown);
  else yield* (await import("./work-tables.js")).tableEntries(input, options, onUnknown);
}

async function* jsonEntries(lines: AsyncIterable<JsonLine>, onUnknown: OnUnknown): AsyncGenerator<Entry> {
  const read = (value: unknown): Finding =>
    isOpenAlexWork(value) ? readOpenAlexWork(value) : { work: checkWork(value, onUnknown) };
  for await (const line of lines) {
    const place = `line ${line.line}`;
    if ("problem" in line) {
      yield { place, problem: line.problem };
      continue;
    }
    const items = wrappedList(line.value);
    if (items) yield* items.map((item, at) => entryAt(`${place}, item ${at + 1}`, () => read(item)));
    else yield entryAt(place, () => read(line.value));
  }
}

/** The list in a wrapper such as OpenAlex's `{ "meta": ..., "results": [...] }`. */
function wrappedList(value: unknown): unknown[] | undefined {
  if (!isObject(value) || Object.keys(value).some(fieldNamed)) return undefined;
  return [value.results, value.works, value.items, value.records, value.data].find(Array.isArray);
}
