import type { Response } from "express";
import onHeaders from "on-headers";

const CLOSING_TAGS = /<\/body>\s*(?:<\/html>\s*)?$/i;
const TAIL_BYTES = 256;

type Send<Result> = (chunk?: unknown, ...rest: unknown[]) => Result;

/** Adds markup at the end of a response's body if it turns out to be an HTML page. Nothing is held back. */
export function appendToHtml(response: Response, markup: string): void {
  const addition = Buffer.from(markup);
  let owed = false;

  onHeaders(response, () => {
    const type = response.get("Content-Type") ?? "";
    owed = response.statusCode === 200 && /^text\/html\b/i.test(type) && !response.get("Content-Encoding");
    const length = response.get("Content-Length");
    if (owed && length) response.set("Content-Length", String(Number(length) + addition.length));
  });

  /** The arguments of a call to `write` or `end`, with the markup if this is the place for it. */
  function amend(isLast: boolean, given: unknown[]): unknown[] {
    if (!response.headersSent) response.writeHead(response.statusCode);
    if (!owed) return given;
    const bytes = bytesOf(given[0], given[1]);
    const closing = CLOSING_TAGS.exec(bytes.subarray(-TAIL_BYTES).toString("latin1"))?.[0];
    if (closing === undefined && !isLast) return given;
    owed = false;
    const at = bytes.length - (closing?.length ?? 0);
    const callback = given.find((argument) => typeof argument === "function");
    return [Buffer.concat([bytes.subarray(0, at), addition, bytes.subarray(at)]), undefined, callback];
  }

  const write = response.write.bind(response) as Send<boolean>;
  const end = response.end.bind(response) as Send<Response>;
  response.write = (...given: unknown[]) => write(...amend(false, given));
  response.end = (...given: unknown[]) => end(...amend(true, given));
}

function bytesOf(chunk: unknown, encoding: unknown): Buffer {
  if (typeof chunk !== "string") return chunk instanceof Uint8Array ? Buffer.from(chunk) : Buffer.alloc(0);
  return Buffer.from(chunk, typeof encoding === "string" ? (encoding as BufferEncoding) : "utf8");
}
