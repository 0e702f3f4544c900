import { ScholarmatchError } from "../../errors.js";
import {
  advanceListing,
  forgetSightings,
  readSightings,
  readSkipped,
  readUnlisted,
  type Listing,
} from "../../store/listings.js";
import { countWorks, type Source } from "../../store/sources.js";
import type { Store } from "../../store/store.js";
import { count } from "../../words.js";
import type { OaiClient } from "./client.js";
import { BadPageError, isOaiError, isRefusal, NotOaiError } from "./failures.js";
import { versionOf, type Intake } from "./intake.js";
import { listPages, type Page } from "./pages.js";
import { openingsOf, startTime } from "./queries.js";
import type { OaiRecord } from "./record.js";
import { recordsOf } from "./response.js";

/** So many records failing in a row say more about the server than about the records. */
const MAX_FAILURES_IN_A_ROW = 20;

export interface RunContext {
  store: Store;
  client: OaiClient;
  source: Source;
  listing: Listing;
  intake: Intake;
  onProgress: (step: "records" | "comparison", done: number, total?: number) => void;
}

/** One run at a listing: reads the records, makes up for any that were missed, and drops what is gone. */
export class Run {
  /** What kept a part of ListRecords from being read. */
  #gap?: ScholarmatchError;
  #listed = 0;
  #announced = 0;
  #startedAt: string | null;
  #skippedBefore = new Set<string>();
  #failuresInARow = 0;
  #fetchedSingly = false;
  #failedSingly = false;
  /** A live record that is stored, with which to see whether GetRecord works at all. */
  #sound?: string;

  constructor(private readonly context: RunContext) {
    this.#startedAt = context.listing.startedAt;
  }

  /** Returns the time as of which the store is now current, or null if the source has no records at all. */
  async complete(): Promise<string | null> {
    const { store, source, listing, client } = this.context;
    const full = listing.from === null;
    this.#skippedBefore = new Set(await readSkipped(store, source.id));
    await this.#listRecords();

    // Most tokens are offsets, so a change during a listing, above all an interrupted one, can hide a record.
    const resumed = listing.firstRun !== listing.run;
    const missesWorks =
      full && this.#listed > 0 && (await readUnlisted(store, source.id, listing.run)).length > 0;
    const compared =
      (this.#gap !== undefined || resumed || missesWorks) && (await this.#compareIdentifiers());
    if (this.#gap && !(compared && (await this.#onlyRecordsFailed()))) throw this.#gap;

    if (full && this.#listed === 0) {
      await this.#refuseSuddenEmptiness();
      return null;
    }
    if (this.#listed < this.#announced) {
      client.options.warn(
        `The source announced ${count(this.#announced, "record")} but listed ${this.#listed}.`,
      );
    }
    if (full) await this.#dropUnlisted(compared ? listing.run : listing.firstRun);
    else for (const identifier of this.#skippedBefore) await this.#fetchOrSkip(identifier);
    return this.#startedAt;
  }

  async #listRecords(): Promise<void> {
    const { listing, intake, onProgress } = this.context;
    try {
      for await (const page of this.#pages("ListRecords", listing.token)) {
        const { records, token, position } = page;
        this.#gap ??= page.fault;
        this.#sound ??= records.find(({ metadata }) => metadata)?.identifier;
        for (const { identifier } of records) this.#skippedBefore.delete(identifier);
        intake.noteRepairs(page.response, records);
        // The checkpoint never passes a gap, or a later run would take what lies in it for read.
        await intake.take(
          records,
          token && !this.#gap ? { token, position, startedAt: this.#startedAt } : {},
        );
        onProgress("records", position, page.announced);
      }
    } catch (error) {
      if (!(error instanceof BadPageError)) throw error;
      this.#gap = error;
    }
  }

  /** Fetches one by one what ListIdentifiers names and the store lacks. False if the server has no such list. */
  async #compareIdentifiers(): Promise<boolean> {
    const { client, onProgress } = this.context;
    if (this.#gap)
      client.options.warn("A page of records is unusable, so those still missing are fetched singly.");
    let named = 0;
    try {
      for await (const page of this.#pages("ListIdentifiers")) {
        if (page.fault) throw page.fault;
        named = page.position;
        await this.#catchUp(page.records.filter(({ identifier }) => identifier));
        onProgress("comparison", page.position, page.announced);
      }
    } catch (error) {
      if (named > 0 || !isRefusal(error)) throw error;
    }
    return named > 0;
  }

  async #catchUp(headers: OaiRecord[]): Promise<void> {
    const { store, source, listing, intake } = this.context;
    const sightings = await readSightings(
      store,
      source.id,
      headers.map(({ identifier }) => identifier),
    );
    const current: OaiRecord[] = [];
    const deleted: OaiRecord[] = [];
    for (const header of headers) {
      const { run = 0, version } = sightings.get(header.identifier) ?? {};
      if (header.deleted) deleted.push(header);
      else if (run === listing.run) continue;
      else if (run >= listing.firstRun && version === versionOf(header)) current.push(header);
      else await this.#fetchOrSkip(header.identifier);
    }
    this.#sound ??= current[0]?.identifier;
    await intake.take(deleted);
    await intake.keep(current);
  }

  async #fetchOrSkip(identifier: string): Promise<void> {
    const failedBefore = this.#skippedBefore.delete(identifier);
    try {
      if (await this.#fetch(identifier)) return;
    } catch (error) {
      if (!isRefusal(error) || error instanceof NotOaiError || isOaiError(error, "badVerb")) throw error;
    }
    this.#failedSingly = true;
    await this.context.intake.skip(identifier);
    if (failedBefore || ++this.#failuresInARow < MAX_FAILURES_IN_A_ROW) return;
    throw new ScholarmatchError(
      `${this.context.source.url} failed to send ${MAX_FAILURES_IN_A_ROW} records in a row; harvest again later.`,
    );
  }

  /** Stores one record, and says whether the server sent it. */
  async #fetch(identifier: string): Promise<boolean> {
    const { client, source, listing, intake } = this.context;
    const query = { verb: "GetRecord", identifier, metadataPrefix: listing.prefix };
    const response = await client.with({ retries: 1 }).request(query);
    const records = recordsOf(response.answer).filter((record) => record.identifier === identifier);
    intake.noteRepairs(response, records);
    await intake.take(
      records.map((record) => (leftSet(record, source.set) ? { ...record, deleted: true } : record)),
    );
    if (records.length === 0) return false;
    this.#failuresInARow = 0;
    this.#fetchedSingly = true;
    return true;
  }

  /** Skipping is right for a record that is broken, but not for a server that sends no single records. */
  async #onlyRecordsFailed(): Promise<boolean> {
    if (!this.#failedSingly || this.#fetchedSingly) return true;
    return this.#sound !== undefined && this.#fetch(this.#sound).catch(() => false);
  }

  async #dropUnlisted(sinceRun: number): Promise<void> {
    const { store, source, listing, intake } = this.context;
    // A list shorter than announced may have ended early, so absence from it proves nothing.
    const doubtful = this.#listed < this.#announced;
    let unlisted = await readUnlisted(store, source.id, sinceRun);
    while (unlisted.length > 0) {
      const gone: string[] = [];
      for (const identifier of unlisted)
        if (!doubtful || (await this.#isGone(identifier))) gone.push(identifier);
      await intake.drop(gone);
      unlisted = await readUnlisted(store, source.id, sinceRun, unlisted.at(-1));
    }
    await advanceListing(store, listing, {}, (transaction) =>
      forgetSightings(transaction, source.id, sinceRun),
    );
  }

  async #isGone(identifier: string): Promise<boolean> {
    try {
      await this.#fetch(identifier);
    } catch (error) {
      if (isOaiError(error, "idDoesNotExist") || isOaiError(error, "cannotDisseminateFormat")) return true;
      if (!isRefusal(error)) throw error;
    }
    return false;
  }

  async #refuseSuddenEmptiness(): Promise<void> {
    const { store, source } = this.context;
    const stored = await countWorks(store, source.id);
    if (stored === 0) return;
    throw new ScholarmatchError(
      `${source.url} suddenly lists no records, so nothing was deleted; check its OAI index, or drop its ${count(stored, "work")} with \`scholarmatch sources remove ${source.id}\`.`,
    );
  }

  async *#pages(verb: string, token: string | null = null): AsyncGenerator<Page> {
    const { client, source, listing } = this.context;
    const openings = openingsOf(verb, { ...listing, set: source.set });
    for await (const page of listPages(
      client,
      openings,
      token ? { token, position: listing.position } : undefined,
    )) {
      this.#startedAt ??= startTime(page.response?.date);
      this.#listed = Math.max(this.#listed, page.position);
      this.#announced = page.announced ?? this.#announced;
      yield page;
    }
  }
}

/** GetRecord knows nothing of sets. A header that names none gives no cause to think that the record left. */
function leftSet({ sets }: OaiRecord, set: string | undefined): boolean {
  return (
    set !== undefined && sets.length > 0 && !sets.some((spec) => spec === set || spec.startsWith(`${set}:`))
  );
}
