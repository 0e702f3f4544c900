import { pipeline } from "node:stream";
import { parse, type Options } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { DecodeStream } from "encoding-sniffer";
import { chardet } from "jschardet";
import { ScholarmatchError } from "../../../common/errors.js";
import { LONGEST_RECORD, readWhole, type Input, type ReadOptions } from "../input.js";
import { unlessMarked } from "../text.js";
import type { Grid, Sheet } from "./grid.js";

const MOST_MEGABYTES = 512;
const CHUNK_SIZE = 65_536;
const SEPARATORS = [",", ";", "\t", "|"];
/** The detector's names and the decoder's. Further candidates make it wrong more often than they help. */
const ENCODINGS: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16": "utf-16",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1254: "windows-1254",
  "mac-roman": "macintosh",
};
const LINE_BREAK = /\r\n?|\n/g;

const DIALECT = {
  record_delimiter: ["\r\n", "\n", "\r"],
  ltrim: true,
  relax_column_count: true,
  max_record_size: LONGEST_RECORD,
} satisfies Options;

/** CSV and its kin, once for each separator that it may have. */
export async function readDelimited(input: Input, options: ReadOptions): Promise<Sheet> {
  const bytes = await readWhole(input, MOST_MEGABYTES);
  const encoding = options.encoding ?? encodingOf(bytes);
  if (!encoding)
    throw new ScholarmatchError(
      `${input.name} is neither text nor an XLSX workbook; save it as CSV or XLSX.`,
    );
  if (!options.encoding && !encoding.startsWith("utf"))
    options.warn(`read as ${encoding}; if accents come out wrong, import it again with --encoding`);
  return { readings: SEPARATORS.map((separator) => rowsOf(bytes, encoding, separator)) };
}

/** The detector is shown every byte, because the one letter that tells encodings apart may be the last. */
function encodingOf(bytes: Buffer): string | undefined {
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: bytes.length };
  return ENCODINGS[chardet.detect(bytes, options).encoding ?? ""];
}

async function* rowsOf(bytes: Buffer, encoding: string, delimiter: string): Grid {
  const parser = parse({
    ...DIALECT,
    delimiter,
    relax_quotes: true,
    raw: true,
    // A thrown error would overtake the rows before it, and with them the line that it is on.
    skip_records_with_error: true,
    on_skip: () => void parser.push({}),
  });
  pipeline(chunksOf(bytes), new DecodeStream(unlessMarked(encoding)), parser, () => undefined);

  let line = 1;
  for await (const { record, raw } of parser as AsyncIterable<{ record?: string[]; raw: string }>) {
    const place = `line ${line}`;
    if (!record) {
      yield {
        place,
        problem: "a quotation mark is never closed or the row is too long, so the rest is unread",
      };
      return;
    }
    const breaks = record.reduce((sum, cell) => sum + (cell.match(LINE_BREAK)?.length ?? 0), 0);
    line += 1 + breaks;
    // A stray quotation mark is harmless within its line, but beyond it swallows other rows.
    if (breaks === 0 || isWellQuoted(raw, delimiter)) yield { place, cells: record };
    else yield { place, problem: `a quotation mark is out of place, which joins it to line ${line - 1}` };
  }
}

function isWellQuoted(row: string, delimiter: string): boolean {
  try {
    parseAtOnce(row, { ...DIALECT, delimiter });
    return true;
  } catch {
    return false;
  }
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_SIZE)
    yield bytes.subarray(start, start + CHUNK_SIZE);
}
