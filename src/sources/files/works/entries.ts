import { isObject } from "../../../common/json.js";
import { entryAt, type Entry, type Finding } from "../entry.js";
import type { Input, ReadOptions } from "../input.js";
import type { JsonLine } from "../json/lines.js";
import { jsonValuesOf } from "../json/values.js";
import { headText } from "../text.js";
import { fieldNamed, checkWork, type OnUnknown } from "./format.js";
import { isOpenAlexWork, readOpenAlexWork } from "./openalex.js";

/** Everything that a file says about works. Its content tells its format, whatever its name. */
export async function* entriesOf(
  input: Input,
  options: ReadOptions,
  onUnknown: OnUnknown,
): AsyncGenerator<Entry> {
  const json = jsonValuesOf(input);
  if (headText(input).trimStart().startsWith("<"))
    yield* (await import("./saved-pages.js")).pageEntries(input);
  else if (json) yield* jsonEntries(json, onUnknown);
  else yield* (await import("./tables.js")).tableEntries(input, options, onUnknown);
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
