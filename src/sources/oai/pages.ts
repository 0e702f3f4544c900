import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ScholarmatchError } from "../../errors.js";
import { count } from "../../words.js";
import type { OaiClient, Query } from "./client.js";
import { BadPageError, isOaiError, isRefusal } from "./failures.js";
import type { OaiRecord } from "./record.js";
import { peekToken, recordsOf, type OaiResponse } from "./response.js";
import { childOf, descendantsOf, textOf } from "./xml.js";

const MAX_PAGES = 200_000;
export const MAX_EMPTY_PAGES = 500;
const MAX_REPEATED_PAGES = 20;
export const MAX_RESTARTS = 3;

/** A point from which a list can be continued. */
export interface Checkpoint {
  token: string;
  /** How many records came before it. */
  position: number;
}

export interface Page {
  /** Missing if the list is empty or the page is unreadable. */
  response?: OaiResponse;
  /** Why the page is unreadable. The list goes on if its token could still be made out. */
  fault?: BadPageError;
  records: OaiRecord[];
  /** How many records the list has given, these included. */
  position: number;
  token?: string;
  /** What the server says the list holds in all; often wrong. */
  announced?: number;
}

/**
 * The pages of a list, begun again when a token has expired. `openings` are ways to ask for the same list: the
 * next is tried when the server objects to the arguments of one.
 */
export async function* listPages(
  client: OaiClient,
  openings: Query[],
  resume?: Checkpoint,
): AsyncGenerator<Page> {
  let [opening, restarts, checkpoint] = [0, 0, resume];
  for (;;) {
    let begun = false;
    try {
      for await (const page of followTokens(client, openings[opening]!, checkpoint)) {
        // Servers disown an old token in many ways, and this one would pass for the end of the list.
        if (checkpoint && !begun && page.records.length === 0 && !page.token) break;
        begun = true;
        yield page;
      }
      if (begun) return;
    } catch (error) {
      if (checkpoint && !begun) {
        if (!isRefusal(error)) throw error;
      } else if (!begun && isOaiError(error, "badArgument") && opening + 1 < openings.length) {
        opening++;
      } else if (!begun || !isOaiError(error, "badResumptionToken")) {
        throw error;
      } else if (++restarts > MAX_RESTARTS) {
        throw endless(
          client,
          `rejects its own resumption tokens, even after ${count(MAX_RESTARTS, "fresh start")}`,
        );
      }
    }
    checkpoint = undefined;
  }
}

/** One pass through a list. Each page is asked for before the one in hand is parsed and handed on. */
async function* followTokens(
  client: OaiClient,
  opening: Query,
  checkpoint?: Checkpoint,
): AsyncGenerator<Page> {
  const { verb } = opening;
  const passEnded = new AbortController();
  const reader = client.with({ signal: AbortSignal.any([client.options.signal, passEnded.signal]) });
  const download = (token?: string): Promise<string> => {
    const envelope = reader.download(token === undefined ? opening : { verb, resumptionToken: token });
    // It may fail before it is awaited, or never be needed.
    envelope.catch(() => undefined);
    return envelope;
  };
  const watch = new LoopWatch(client);
  let position = checkpoint?.position ?? 0;
  let coming = download(checkpoint?.token);
  try {
    for (;;) {
      const envelope = await coming;
      const peeked = peekToken(envelope);
      if (peeked) {
        coming = download(peeked);
        // Parsing and storing hold the thread, so the request must leave first.
        await sleep(2);
      }
      const page = readPage(client, envelope, verb, peeked);
      position += page.records.length;
      yield { ...page, position };
      if (!page.token) return;
      watch.check(page);
      if (page.token !== peeked) coming = download(page.token);
    }
  } finally {
    passEnded.abort();
  }
}

function readPage(
  client: OaiClient,
  envelope: string,
  verb: string,
  peeked?: string,
): Omit<Page, "position"> {
  try {
    const response = client.parse(envelope, verb);
    const token = childOf(response.answer, "resumptionToken");
    return {
      response,
      records: recordsOf(response.answer),
      token: textOf(token) || undefined,
      announced: Number(/^\d{1,9}$/.exec(token?.attributes.completeListSize ?? "")?.[0]) || undefined,
    };
  } catch (error) {
    if (isOaiError(error, "noRecordsMatch") && !error.has("badResumptionToken")) return { records: [] };
    if (error instanceof BadPageError) return { fault: error, records: [], token: peeked };
    throw error;
  }
}

/** Notices a list that will never end. A repeated token is no proof: some servers use one for a whole list. */
class LoopWatch {
  /** Digests of the tokens and the pages so far. */
  readonly #seen = new Set<string>();
  #pages = 0;
  #empty = 0;
  #repeated = 0;

  constructor(private readonly client: OaiClient) {}

  check({ token, records, response }: Omit<Page, "position">): void {
    const sets = descendantsOf(childOf(response?.answer, "set"), "setSpec").map(textOf);
    const names = [...records.map((record) => record.identifier), ...sets].sort();
    const oldToken = this.#isRepeat(`token ${String(token)}`);
    if (names.length === 0) this.#empty++;
    else if (this.#isRepeat(names.join("\n"))) this.#repeated++;
    else this.#empty = this.#repeated = 0;

    if ((oldToken && this.#empty + this.#repeated > 0) || this.#repeated > MAX_REPEATED_PAGES) {
      throw endless(this.client, "sends the same pages over and over");
    }
    if (this.#empty > MAX_EMPTY_PAGES) {
      throw endless(this.client, `sent more than ${count(MAX_EMPTY_PAGES, "empty page")} in a row`);
    }
    if (++this.#pages >= MAX_PAGES)
      throw endless(this.client, `sent ${count(MAX_PAGES, "page")} of one list`);
  }

  #isRepeat(text: string): boolean {
    const known = this.#seen.size;
    return this.#seen.add(hash("sha1", text, "base64")).size === known;
  }
}

function endless(client: OaiClient, behaviour: string): ScholarmatchError {
  return new ScholarmatchError(
    `${client.url} ${behaviour}, so its list cannot be read to the end; tell the repository's administrator.`,
  );
}
