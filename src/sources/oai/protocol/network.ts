import { Agent, EnvHttpProxyAgent, fetch, type Dispatcher, type Response } from "undici";
import packageJson from "../../../../package.json" with { type: "json" };
import { codeOf, messageOf, ScholarmatchError } from "../../../common/errors.js";
import { count } from "../../../common/words.js";
import { BadPageError, NotOaiError, UnreachableError } from "./failures.js";
import { checkRedirect } from "./redirects.js";

export const MAX_PAGE_MEGABYTES = 32;
export const MAX_REDIRECTS = 5;

const HEADERS = {
  "user-agent": `Scholarmatch/${packageJson.version} (OAI-PMH harvester)`,
  accept: "text/xml, application/xml, */*;q=0.5",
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
  retryAfter: string | null;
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
      const response = await fetch(url, { dispatcher, headers: HEADERS, redirect: "manual", signal });
      const { status, headers } = response;
      const location = REDIRECT_STATUSES.includes(status) ? headers.get("location") : null;
      if (location === null) {
        return { url, status, retryAfter: headers.get("retry-after"), body: await readBody(response, url) };
      }
      await response.body?.cancel();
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

/** `fetch` has undone any compression by now, so the limit also holds for a page that inflates. */
async function readBody(response: Response, url: URL): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_PAGE_MEGABYTES * 2 ** 20) break;
      chunks.push(chunk);
    }
  } catch {
    throw new BadPageError(shown(url), "it is cut short", true);
  }
  if (size <= MAX_PAGE_MEGABYTES * 2 ** 20) return Buffer.concat(chunks);
  throw new BadPageError(shown(url), `it is larger than the limit of ${MAX_PAGE_MEGABYTES} MB`);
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
