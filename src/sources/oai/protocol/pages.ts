import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ScholarmatchError } from "../../../common/errors.js";
import { count } from "../../../common/words.js";
import type { MappingThread } from "../mapping/thread.js";
import { childOf, descendantsOf, textOf } from "../xml/elements.js";
import type { OaiClient, Query } from "./client.js";
import { isOaiError, isRefusal } from "./failures.js";
import { readPage, type Download, type Page } from "./page.js";
import { peekToken } from "./response.js";

/** How many characters may be downloaded beyond the page in hand, to keep a second thread busy. */
const LENGTH_AHEAD = 4_000_000;
const MAX_PAGES_AHEAD = 16;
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

export interface ListedPage extends Page {
  /** How many records the list has given, these included. */
  position: number;
  /** Whether the next page has arrived already. */
  isFollowed: boolean;
}

interface Arrival {
  download: Download;
  mapped?: Promise<Page | undefined>;
  isFollowed: boolean;
}

/**
 * The pages of a list, begun again when a token has expired. `openings` are ways to ask for the same list: the
 * next is tried when the server objects to the arguments of one.
 */
export async function* listPages(
  client: OaiClient,
  openings: Query[],
  resume?: Checkpoint,
  thread?: MappingThread,
): AsyncGenerator<ListedPage> {
  let [opening, restarts, checkpoint] = [0, 0, resume];
  for (;;) {
    let begun = false;
    try {
      for await (const page of followTokens(client, openings[opening]!, checkpoint, thread)) {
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

/** One pass through a list. The next pages are asked for before the one in hand is parsed and handed on. */
async function* followTokens(
  client: OaiClient,
  opening: Query,
  checkpoint?: Checkpoint,
  thread?: MappingThread,
): AsyncGenerator<ListedPage> {
  const watch = new LoopWatch(client);
  const leadAfter = ({ download }: Arrival): number =>
    thread?.isRunning ? Math.min(MAX_PAGES_AHEAD, Math.ceil(LENGTH_AHEAD / download.envelope.length)) : 1;
  let { token, position = 0 }: Partial<Checkpoint> = checkpoint ?? {};
  do {
    const abandoned = new AbortController();
    const reader = client.with({ signal: AbortSignal.any([client.options.signal, abandoned.signal]) });
    try {
      for await (const arrival of readAhead(downloads(reader, opening, token, thread), leadAfter)) {
        const { download } = arrival;
        let page = await arrival.mapped;
        // Parsing and storing hold the thread, so the next request must leave first.
        if (!page && download.peeked) await sleep(2);
        page ??= readPage(download);
        position += page.records.length;
        yield { ...page, position, isFollowed: arrival.isFollowed };
        token = page.token;
        if (token) watch.check(page);
        // What was asked for ahead is then no part of the list.
        if (token !== download.peeked) break;
      }
    } finally {
      abandoned.abort();
    }
  } while (token);
}

/** Follows the tokens as they appear without parsing, one request at a time. */
async function* downloads(
  client: OaiClient,
  opening: Query,
  token: string | undefined,
  thread?: MappingThread,
): AsyncGenerator<Arrival, void> {
  const { verb } = opening;
  let latest: Arrival | undefined;
  do {
    const envelope = await client.download(token === undefined ? opening : { verb, resumptionToken: token });
    token = peekToken(envelope);
    const download = { url: client.url, verb, envelope, peeked: token };
    if (latest) latest.isFollowed = true;
    latest = { download, mapped: thread?.read(download), isFollowed: false };
    yield latest;
  } while (token);
}

/** Keeps a generator running ahead of its reader. Unlike a stream, it gives all that came before an error. */
async function* readAhead<Item>(
  items: AsyncGenerator<Item, void>,
  leadAfter: (item: Item) => number,
): AsyncGenerator<Item> {
  const coming = [items.next()];
  for (let next = await coming.shift()!; !next.done; next = await coming.shift()!) {
    while (coming.length < leadAfter(next.value)) {
      const item = items.next();
      // It may fail before it is awaited, or never be needed.
      item.catch(() => undefined);
      coming.push(item);
    }
    yield next.value;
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

  check({ token, records, response }: Page): void {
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
