import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, messageOf, ScholarmatchError } from "../../common/errors.js";

/** A file that has been opened and, if it was gzipped, is unpacked as it is read. */
export interface Input {
  /** What messages call it. */
  name: string;
  /** Its first bytes, to tell its format by. */
  head: Buffer;
  /** All of it, the head included. */
  bytes: AsyncIterable<Buffer>;
}

export interface ReadOptions {
  /** Of a CSV or TSV file, instead of the one detected. */
  encoding?: string;
  /** The warning completes "works.csv: ...". */
  warn: (warning: string) => void;
}

/** In characters. OpenAlex records with thousands of authors need a few million. */
export const LONGEST_RECORD = 16_000_000;
export const MEGABYTE = 2 ** 20;

const HEAD_SIZE = 4096;
const GZIP = Buffer.from([0x1f, 0x8b]);

/** Opens a file, or standard input for "-". */
export function openInput(file: string): Promise<Input> {
  return file === "-"
    ? inputFrom("standard input", process.stdin)
    : inputFrom(file, createReadStream(file, { highWaterMark: MEGABYTE }));
}

/** For an upload that must not touch the disk. */
export function inputOf(name: string, bytes: Buffer): Promise<Input> {
  return inputFrom(name, Readable.from([bytes]));
}

async function inputFrom(name: string, stream: AsyncIterable<Buffer>): Promise<Input> {
  const input = await peek(name, stream);
  if (!startsWith(input, GZIP)) return input;
  // The pipeline's errors reach whoever reads from it.
  const unpacked = pipeline(input.bytes, createGunzip({ chunkSize: 65_536 }), () => undefined);
  return peek(name, unpacked);
}

export function startsWith(input: Input, signature: Buffer): boolean {
  return input.head.subarray(0, signature.length).equals(signature);
}

/** For the formats that cannot be read piece by piece. */
export async function readWhole(input: Input, mostMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input.bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostMegabytes * MEGABYTE)
      throw new ScholarmatchError(
        `${input.name} is larger than the ${mostMegabytes} MB allowed for its format; split it into several files.`,
      );
  }
  return Buffer.concat(chunks);
}

async function peek(name: string, stream: AsyncIterable<Buffer>): Promise<Input> {
  const rest = explainFailure(name, stream);
  let head = Buffer.alloc(0);
  while (head.length < HEAD_SIZE) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* bytes(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { name, head: head.subarray(0, HEAD_SIZE), bytes: bytes() };
}

async function* explainFailure(name: string, stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  try {
    yield* stream;
  } catch (error) {
    if (error instanceof ScholarmatchError) throw error;
    throw new ScholarmatchError(`${name} ${causeOf(error)}.`, { cause: error });
  }
}

function causeOf(error: unknown): string {
  switch (codeOf(error)) {
    case "ENOENT":
      return "does not exist; check the path";
    case "EISDIR":
      return "is a folder; name the files in it";
    case "Z_BUF_ERROR":
    case "Z_DATA_ERROR":
      return "is a damaged or incomplete gzip file; fetch or pack it again";
    default:
      return `cannot be read (${messageOf(error)}); check it and its permissions`;
  }
}
