import { promisify } from "node:util";
import { constants, unzip } from "node:zlib";
import { Agent, EnvHttpProxyAgent, request, type Dispatcher } from "undici";
import packageJson from "../../../../package.json" with { type: "json" };
import { codeOf, messageOf, ScholarmatchError } from "../../../common/errors.js";
import { count } from "../../../common/words.js";
import { BadPageError, NotOaiError, UnreachableError } from "./failures.js";
import { checkRedirect } from "./redirects.js";

export const MAX_PAGE_MEGABYTES = 32;
export const MAX_REDIRECTS = 5;

const MAX_PAGE_BYTES = MAX_PAGE_MEGABYTES * 2 ** 20;
const HEADERS = {
  "user-agent": `Scholarmatch/${packageJson.version} (OAI-PMH harvester)`,
  accept: "text/xml, application/xml, */*;q=0.5",
  "accept-encoding": "gzip",
};
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const CERTIFICATE_FAULT = /CERT|UNABLE_TO_VERIFY/;
const CAUSES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "there is no host of that name",
  EAI_AGAIN: "its name could not be looked up",
  ECONNRESET: "the connection was dropped",
  UND_ERR_SOCKET: "the connection was dropped",
  UND_ERR_CONNECT_TIMEOUT: "the connection timed out",
  ERR_SSL_WRONG_VERSION_NUMBER: "it does not speak https",
};

export interface Reply {
  /** Where the redirects ended. */
  url: URL;
  status: number;
  retryAfter?: string;
  body: Buffer;
}

/** HTTP within limits, through the proxy that the environment names. */
export class Network {
  readonly #direct: Dispatcher;
  readonly #proxied: Dispatcher;

  constructor() {
    // Each request has one deadline of its own, which these would cut short.
    const untimed = { headersTimeout: 0, bodyTimeout: 0, connectTimeout: 5000 };
    this.#direct = new Agent(untimed);
    this.#proxied = new EnvHttpProxyAgent({
      ...untimed,
      httpProxy: proxyIn("HTTP_PROXY"),
      httpsProxy: proxyIn("HTTPS_PROXY"),
      // Proxies commonly refuse a tunnel to port 80.
      proxyTunnel: false,
    });
  }

  async get(url: URL, timeoutSeconds: number, signal: AbortSignal): Promise<Reply> {
    const deadline = new AbortController();
    const stop = (): void => deadline.abort();
    const timer = setTimeout(stop, timeoutSeconds * 1000);
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      return await this.#follow(url, deadline.signal);
    } catch (error) {
      signal.throwIfAborted();
      if (!deadline.signal.aborted)
        throw error instanceof ScholarmatchError ? error : unreachable(url, error);
      throw new UnreachableError(
        `${shown(url)} did not answer within ${count(timeoutSeconds, "second")}; check the address, or raise the setting harvest.timeoutSeconds.`,
        true,
      );
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#direct.destroy(), this.#proxied.destroy()]);
  }

  async #follow(start: URL, signal: AbortSignal): Promise<Reply> {
    let url = start;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      // To a proxy, a loopback address would mean the proxy's own machine.
      const dispatcher = LOOPBACK.test(url.hostname) ? this.#direct : this.#proxied;
      const response = await request(url, { dispatcher, headers: HEADERS, signal });
      const status = response.statusCode;
      const location = REDIRECT_STATUSES.includes(status) ? headerOf(response, "location") : undefined;
      if (location === undefined) {
        const retryAfter = headerOf(response, "retry-after");
        return { url, status, retryAfter, body: await readBody(response, url) };
      }
      await response.body.dump();
      url = await redirectTarget(url, location);
    }
    throw new NotOaiError(
      `${shown(start)} redirects more than the limit of ${MAX_REDIRECTS} times; give the address that it leads to.`,
    );
  }
}

/** An address as messages give it, without the request's arguments. */
export function shown(url: URL): string {
  return url.origin + url.pathname;
}

async function redirectTarget(from: URL, location: string): Promise<URL> {
  const to = URL.parse(location, from.href);
  const objection = to ? await checkRedirect(from, to) : "that is no address";
  if (to && !objection) return to;
  throw new NotOaiError(
    `${shown(from)} redirects to ${location.slice(0, 200)}, but ${String(objection)}; give the repository's own address.`,
  );
}

function headerOf({ headers }: Dispatcher.ResponseData, name: string): string | undefined {
  return [headers[name]].flat()[0];
}

/** The limit holds for a page as it is sent, and again once it is inflated. */
async function readBody(response: Dispatcher.ResponseData, url: URL): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of response.body as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_PAGE_BYTES) break;
      chunks.push(chunk);
    }
    if (size <= MAX_PAGE_BYTES) return await inflated(Buffer.concat(chunks), response);
  } catch (error) {
    if (codeOf(error) !== "ERR_BUFFER_TOO_LARGE") throw new BadPageError(shown(url), "it is cut short", true);
  }
  throw new BadPageError(shown(url), `it is larger than the limit of ${MAX_PAGE_MEGABYTES} MB`);
}

/** `fetch` would do this, but its streams make a page cost three times as much. */
async function inflated(body: Buffer, response: Dispatcher.ResponseData): Promise<Buffer> {
  if (!/gzip|deflate/i.test(headerOf(response, "content-encoding") ?? "")) return body;
  // Some servers leave off the end of the stream. Whether the page is whole, its XML tells.
  return promisify(unzip)(body, { maxOutputLength: MAX_PAGE_BYTES, finishFlush: constants.Z_SYNC_FLUSH });
}

function unreachable(url: URL, error: unknown): UnreachableError {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const code = String(codeOf(cause));
  if (CERTIFICATE_FAULT.test(code)) {
    return new UnreachableError(
      `The certificate of ${url.host} is not trusted (${messageOf(cause)}); if your institution issued it, name the authority's PEM file in NODE_EXTRA_CA_CERTS.`,
      false,
    );
  }
  const proxied = !LOOPBACK.test(url.hostname) && (proxyIn("HTTPS_PROXY") ?? proxyIn("HTTP_PROXY"));
  const suspects = proxied
    ? "the address, HTTPS_PROXY, HTTP_PROXY and NO_PROXY"
    : "the address and the network";
  return new UnreachableError(
    `${shown(url)} cannot be reached (${CAUSES[code] ?? messageOf(cause).trim()}); check ${suspects}.`,
    true,
  );
}

function proxyIn(variable: string): string | undefined {
  const value = process.env[variable.toLowerCase()] ?? process.env[variable];
  if (!value) return undefined;
  const url = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(url)) return url;
  throw new ScholarmatchError(`${variable} is not an address; write it as http://proxy.example.org:3128.`);
}
