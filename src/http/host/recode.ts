import type { Transform } from "node:stream";
import zlib, { constants } from "node:zlib";
import type { Response } from "express";

/** Where the pieces of a body go. `write` returns false when the writer should wait for "drain". */
export interface Sink {
  write(bytes: Buffer, done?: () => void): boolean;
  end(bytes: Buffer, done?: () => void): void;
}

// Each piece is flushed, so that a streamed page still streams. Brotli's default quality is for files.
const EACH_PIECE = { flush: constants.Z_SYNC_FLUSH };
const BROTLI = { flush: constants.BROTLI_OPERATION_FLUSH, params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

const CODINGS = new Map<string, () => [Transform, Transform]>([
  ["gzip", () => [zlib.createGunzip(), zlib.createGzip(EACH_PIECE)]],
  ["deflate", () => [zlib.createInflate(), zlib.createDeflate(EACH_PIECE)]],
  ["br", () => [zlib.createBrotliDecompress(), zlib.createBrotliCompress(BROTLI)]],
]);

export function canRecode(encoding: string): boolean {
  return CODINGS.has(encoding);
}

/** Unpacks a compressed body, lets `amend` change it, and packs it again for the client. */
export function recoded(
  encoding: string,
  amend: (sink: Sink) => Sink,
  client: Sink,
  response: Response,
): Sink {
  const [unpacker, packer] = CODINGS.get(encoding)!();
  drainInto(unpacker, amend(sinkOf(packer)));
  drainInto(packer, client);
  unpacker.on("drain", () => response.emit("drain"));
  for (const stream of [unpacker, packer]) {
    stream.on("error", () => response.destroy());
    response.on("close", () => stream.destroy());
  }
  return sinkOf(unpacker);
}

function sinkOf(stream: Transform): Sink {
  return {
    write: (bytes, done) => stream.write(bytes, done),
    end: (bytes, done) => void stream.end(bytes, done),
  };
}

function drainInto(stream: Transform, sink: Sink): void {
  stream.on("data", (bytes: Buffer) => sink.write(bytes)).on("end", () => sink.end(Buffer.alloc(0)));
}
