import { entryAt, type Entry, type OnUnknown } from "./entry.js";
import type { Input } from "./input.js";
import { jsonLinesOf } from "./json-lines.js";
import { readWork } from "./work-format.js";

export async function* entriesOf(input: Input, onUnknown: OnUnknown): AsyncGenerator<Entry> {
  for await (const item of jsonLinesOf(input)) {
    const place = `line ${item.line}`;
    yield "problem" in item
      ? { place, problem: item.problem }
      : entryAt(place, () => readWork(item.value, onUnknown));
  }
}
