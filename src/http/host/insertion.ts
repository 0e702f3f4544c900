import type { Sink } from "./recode.js";

const CLOSING_TAGS = /<\/body>\s*(?:<\/html>\s*)?$/i;
const TAIL_BYTES = 256;

/**
 * Passes a page on with the addition before its closing tags. Where no piece ends with them, it goes last,
 * which browsers take the same way. A `</body>` further up may be text in a script, so it is not looked for.
 */
export function insertion(addition: Buffer, sink: Sink): Sink {
  let owed = true;
  function amend(bytes: Buffer, isLast: boolean): Buffer {
    const closing = CLOSING_TAGS.exec(bytes.subarray(-TAIL_BYTES).toString("latin1"))?.[0];
    if (!owed || (closing === undefined && !isLast)) return bytes;
    owed = false;
    const at = bytes.length - (closing?.length ?? 0);
    return Buffer.concat([bytes.subarray(0, at), addition, bytes.subarray(at)]);
  }
  return {
    write: (bytes, done) => sink.write(amend(bytes, false), done),
    end: (bytes, done) => sink.end(amend(bytes, true), done),
  };
}
