import { setTimeout as sleep } from "node:timers/promises";
import { count } from "../../../common/words.js";
import { BadPageError, BusyError, NotOaiError, UnreachableError } from "./failures.js";
import { shown, type Network, type Reply } from "./network.js";
import { decodeXml, findEnvelope, parseAnswer, type OaiResponse } from "./response.js";

/** A source that asks for a longer pause than this is left for a later harvest. */
const MAX_PAUSE_MS = 300_000;
/** Pauses that a server asks for are its way of setting the pace, so more of them are put up with than faults. */
const MAX_PAUSES = 10;
const PROTOCOL_ERROR = /\scode=["'](?:bad|no|id|cannot)[A-Z]/;

export type Query = { verb: string } & Record<string, string>;

export interface ClientOptions {
  network: Network;
  timeoutSeconds: number;
  /** How often a request is sent again after a passing fault. */
  retries: number;
  /** The wait before the first retry. It doubles with each. */
  retryDelayMs: number;
  /** Whether to give up at once on a server that does not answer or does not say how long it is busy. */
  impatient?: boolean;
  signal: AbortSignal;
  warn: (message: string) => void;
}

/** Sends requests to one OAI-PMH endpoint, and sends them again after passing faults. */
export class OaiClient {
  constructor(
    readonly url: string,
    readonly options: ClientOptions,
  ) {}

  with(options: Partial<ClientOptions>): OaiClient {
    return new OaiClient(this.url, { ...this.options, ...options });
  }

  async request(query: Query): Promise<OaiResponse> {
    return parseAnswer(this.url, await this.download(query), query.verb);
  }

  /** Returns the OAI-PMH element of the reply, whole but not yet parsed. */
  async download(query: Query): Promise<string> {
    const { network, timeoutSeconds, retryDelayMs, signal, warn } = this.options;
    const url = requestUrl(this.url, query);
    for (let retries = 0; ; retries++) {
      try {
        return envelopeOf(await network.get(url, timeoutSeconds, signal));
      } catch (error) {
        if (!this.#worthRetrying(error, retries)) throw error;
        const asked = error instanceof BusyError ? error.retryAt : undefined;
        const wait = asked
          ? Math.max(asked.getTime() - Date.now(), retryDelayMs)
          : retryDelayMs * 2 ** retries;
        if (wait >= 4000)
          warn(`Waiting ${count(Math.round(wait / 1000), "second")} for ${url.host} to recover.`);
        await sleep(wait, undefined, { signal });
      }
    }
  }

  #worthRetrying(error: unknown, retries: number): boolean {
    if (error instanceof BusyError && error.retryAt) {
      return retries < MAX_PAUSES && error.retryAt.getTime() - Date.now() <= MAX_PAUSE_MS;
    }
    if (retries >= this.options.retries) return false;
    if (error instanceof UnreachableError) return error.passing && !this.options.impatient;
    return error instanceof BusyError || (error instanceof BadPageError && error.passing);
  }
}

/** Not URLSearchParams: it writes a space as "+", which some servers leave in the token. */
function requestUrl(endpoint: string, query: Query): URL {
  const url = new URL(endpoint);
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  url.search = [url.search.slice(1), ...pairs].filter(Boolean).join("&");
  return url;
}

/** The body counts for more than the status: OAI errors come with 422, and firewall challenges with 200. */
function envelopeOf({ url, status, retryAfter, body }: Reply): string {
  if (status === 503 || status === 429) throw busy(url, status, retryAfter);
  const text = decodeXml(body);
  const envelope = findEnvelope(text);
  if ((status >= 500 || status === 408) && !(envelope && PROTOCOL_ERROR.test(envelope.xml))) {
    throw new BadPageError(shown(url), `it is a server error (HTTP ${status})`, true);
  }
  if (envelope?.whole) return envelope.xml;
  if (envelope) throw new BadPageError(shown(url), "it is cut short", true);
  if (status === 200 && /^\s*(?:<\?[^<]*)?$/.test(text))
    throw new BadPageError(shown(url), "it is empty", true);
  const what = /<(?:!doctype html|html|body)/i.test(text) ? "a web page" : "something else";
  throw new NotOaiError(
    `${shown(url)} sent ${what} (HTTP ${status}) instead of OAI-PMH; check the address, and have any firewall in front of it allow this harvester.`,
    { url, text },
  );
}

function busy(url: URL, status: number, retryAfter: string | null): BusyError {
  const retryAt = retryTime(retryAfter?.trim() ?? "");
  const when = retryAt ? `after ${retryAt.toISOString()}` : "later";
  return new BusyError(`${shown(url)} is busy or down (HTTP ${status}); harvest again ${when}.`, retryAt);
}

/** Retry-After is a number of seconds or an HTTP date. */
function retryTime(retryAfter: string): Date | undefined {
  if (/^\d{1,9}$/.test(retryAfter)) return new Date(Date.now() + Number(retryAfter) * 1000);
  return retryAfter.endsWith("GMT") && Date.parse(retryAfter) ? new Date(retryAfter) : undefined;
}
