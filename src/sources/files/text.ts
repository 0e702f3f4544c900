import { getEncoding, type SnifferOptions } from "encoding-sniffer";
import { codeOf, ScholarmatchError } from "../../common/errors.js";
import type { Input } from "./input.js";

/** An encoding that only a byte-order mark overrules, and no `<meta charset>` in someone's abstract. */
export function unlessMarked(defaultEncoding: string): SnifferOptions {
  return { defaultEncoding, maxBytes: 3 };
}

/** The beginning of a file as text: good enough to tell its format by, and no more. */
export function headText({ head }: Input): string {
  return new TextDecoder(getEncoding(head, unlessMarked("utf-8"))).decode(head);
}

/** The text of a JSON file, piece by piece. JSON is Unicode by definition. */
export async function* unicodeText(input: Input): AsyncGenerator<string> {
  const decoder = new TextDecoder(getEncoding(input.head, unlessMarked("utf-8")), { fatal: true });
  try {
    for await (const chunk of input.bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (codeOf(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw new ScholarmatchError(`${input.name} is not in UTF-8, as JSON must be; save it again as UTF-8.`);
  }
}
