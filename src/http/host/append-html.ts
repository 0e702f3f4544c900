import type { Response } from "express";
import onHeaders from "on-headers";
import { insertion } from "./insertion.js";
import { canRecode, recoded, type Sink } from "./recode.js";

type Send<Result> = (...given: unknown[]) => Result;

export function isHtml(response: Response): boolean {
  const type = response.get("Content-Type") ?? "";
  return /^text\/html\b/i.test(type) && !/utf-16/i.test(type);
}

/**
 * Adds markup at the end of the body if the response turns out to be a whole HTML page. Nothing is held back,
 * and any other response passes untouched. `markup` is called when the headers are final.
 */
export function appendToHtml(response: Response, markup: () => string): void {
  const write = response.write.bind(response) as Send<boolean>;
  const end = response.end.bind(response) as Send<Response>;
  const client: Sink = {
    write: (bytes, done) => write(bytes, undefined, done),
    end: (bytes, done) => void end(bytes, undefined, done),
  };
  let page: Sink | undefined;
  let ended = false;

  onHeaders(response, () => {
    const encoding = response.get("Content-Encoding")?.toLowerCase();
    const isDownload = /^attachment/i.test(response.get("Content-Disposition") ?? "");
    if (response.statusCode !== 200 || !isHtml(response) || isDownload || (encoding && !canRecode(encoding)))
      return;
    const addition = Buffer.from(markup());
    const length = response.get("Content-Length");
    response.removeHeader("Accept-Ranges");
    if (encoding) response.removeHeader("Content-Length");
    else if (length) response.set("Content-Length", String(Number(length) + addition.length));
    if (response.req.method === "HEAD") return;
    const insert = (sink: Sink): Sink => insertion(addition, sink);
    page = encoding ? recoded(encoding, insert, client, response) : insert(client);
  });

  function currentPage(): Sink | undefined {
    if (!response.headersSent && isHtml(response)) response.writeHead(response.statusCode);
    return page;
  }
  response.write = (...given: unknown[]) => currentPage()?.write(...chunkOf(given)) ?? write(...given);
  response.end = (...given: unknown[]) => {
    const sink = currentPage();
    if (!sink) return end(...given);
    // Node forgives a second `end`, so hosts make them.
    if (!ended) sink.end(...chunkOf(given));
    ended = true;
    return response;
  };
}

/** Makes sense of the several ways to call `write` and `end`. */
function chunkOf(given: unknown[]): Parameters<Sink["write"]> {
  const [chunk, encoding] = given;
  const done = given.find((argument) => typeof argument === "function") as (() => void) | undefined;
  if (typeof chunk !== "string")
    return [chunk instanceof Uint8Array ? Buffer.from(chunk) : Buffer.alloc(0), done];
  return [Buffer.from(chunk, typeof encoding === "string" ? (encoding as BufferEncoding) : "utf8"), done];
}
