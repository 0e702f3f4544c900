import { ScholarmatchError } from "../../common/errors.js";
import { count } from "../../common/words.js";
import {
  advanceListing,
  forgetSightings,
  readSightings,
  readUnlisted,
  type Listing,
} from "../../store/listings.js";
import { countWorks, type Source } from "../../store/sources.js";
import type { Store } from "../../store/store.js";
import { DELETED, versionOf, type Intake } from "./intake.js";
import type { MappingThread } from "./mapping/thread.js";
import type { OaiClient } from "./protocol/client.js";
import { BadPageError, isRefusal } from "./protocol/failures.js";
import { listPages, type ListedPage } from "./protocol/pages.js";
import { openingsOf, startTime } from "./protocol/queries.js";
import type { OaiRecord } from "./record.js";
import type { SingleRecords } from "./single-records.js";

export const RECORDS_AT_ONCE = 500;

export interface RunContext {
  store: Store;
  client: OaiClient;
  source: Source;
  listing: Listing;
  intake: Intake;
  singles: SingleRecords;
  thread?: MappingThread;
  onProgress: (step: "records" | "comparison", done: number, total?: number) => void;
}

/** One run at a listing: reads the records, makes up for any that were missed, and drops what is gone. */
export class Run {
  /** What kept a part of ListRecords from being read. */
  #gap?: ScholarmatchError;
  #listed = 0;
  #announced = 0;
  #startedAt: string | null;

  constructor(private readonly context: RunContext) {
    this.#startedAt = context.listing.startedAt;
  }

  /** Returns the time as of which the store is now current, or null if the source has no records at all. */
  async complete(): Promise<string | null> {
    const { store, listing, client, singles } = this.context;
    await this.#listRecords();
    const isInDoubt = await this.#mayHaveMissedRecords();
    const compared = isInDoubt && (await this.#compareIdentifiers());
    if (this.#gap && !(compared && (await singles.onlyRecordsFailed()))) throw this.#gap;
    if (this.#fellShort()) {
      const announced = count(this.#announced, "record");
      client.options.warn(
        `The source announced ${announced} but listed ${this.#listed.toLocaleString("en")}.`,
      );
    }

    if (listing.from !== null) {
      await singles.fetchOwed();
    } else if (this.#listed > 0) {
      const sinceRun = compared ? listing.run : listing.firstRun;
      if (isInDoubt) await this.#dropUnlisted(sinceRun);
      await advanceListing(store, listing, {}, (transaction) =>
        forgetSightings(transaction, listing.source, sinceRun),
      );
    } else {
      await this.#refuseSuddenEmptiness();
      return null;
    }
    return this.#startedAt;
  }

  async #listRecords(): Promise<void> {
    const { listing, intake, singles, thread, onProgress } = this.context;
    let unstored: OaiRecord[] = [];
    let progress: Partial<Listing> = {};
    const save = (): Promise<void> => intake.take(unstored.splice(0), progress);
    try {
      for await (const page of this.#pages("ListRecords", listing.token, thread)) {
        const { records, token, position } = page;
        this.#gap ??= page.fault;
        singles.noteArrived(records);
        intake.noteRepairs(page.response, records);
        unstored = unstored.concat(records);
        // The checkpoint never passes a gap, or a later run would take what lies in it for read.
        if (token && !this.#gap) progress = { token, position, startedAt: this.#startedAt };
        // When the server is the quicker, several pages share the cost of a transaction.
        if (!page.isFollowed || unstored.length >= RECORDS_AT_ONCE) await save();
        onProgress("records", position, page.announced);
      }
    } catch (error) {
      if (!(error instanceof BadPageError)) throw error;
      this.#gap = error;
    } finally {
      await thread?.close();
      if (unstored.length > 0) await save();
    }
  }

  /** Most tokens are offsets, so a change during a listing, above all an interrupted one, can hide a record. */
  async #mayHaveMissedRecords(): Promise<boolean> {
    const { store, listing } = this.context;
    if (this.#gap || this.#fellShort() || listing.firstRun !== listing.run) return true;
    if (listing.from !== null || this.#listed === 0) return false;
    return (await readUnlisted(store, listing.source, listing.run)).length > 0;
  }

  #fellShort(): boolean {
    return this.#listed < this.#announced;
  }

  /** Fetches one by one what ListIdentifiers names and the store lacks. False if the server has no such list. */
  async #compareIdentifiers(): Promise<boolean> {
    const { client, onProgress } = this.context;
    if (this.#gap) client.options.warn("A page is unusable, so the missing records are asked for singly.");
    let named = 0;
    try {
      for await (const page of this.#pages("ListIdentifiers")) {
        if (page.fault) throw page.fault;
        named = page.position;
        await this.#catchUp(page.records);
        onProgress("comparison", page.position, page.announced);
      }
    } catch (error) {
      if (named > 0 || !isRefusal(error)) throw error;
    }
    return named > 0;
  }

  async #catchUp(page: OaiRecord[]): Promise<void> {
    const { store, source, listing, intake, singles } = this.context;
    const headers = new Map(page.map((header) => [header.identifier, header]));
    headers.delete("");
    const sightings = await readSightings(store, source.id, [...headers.keys()]);
    const current: OaiRecord[] = [];
    const deleted: OaiRecord[] = [];
    for (const header of headers.values()) {
      const { run = 0, version } = sightings.get(header.identifier) ?? {};
      if (header.deleted) deleted.push(header);
      else if (run >= listing.firstRun && version === versionOf(header)) current.push(header);
      // What this very run has read is fresh, even from a server whose two lists differ in their datestamps.
      else if (run < listing.run || version === DELETED) await singles.fetchOrSkip(header.identifier);
    }
    singles.noteArrived([...current, ...deleted]);
    await intake.take(deleted);
    await intake.keep(current);
  }

  async #dropUnlisted(sinceRun: number): Promise<void> {
    const { store, source, intake, singles } = this.context;
    let unlisted = await readUnlisted(store, source.id, sinceRun);
    while (unlisted.length > 0) {
      const gone: string[] = [];
      for (const identifier of unlisted) {
        // A list shorter than announced may have ended early, so absence from it proves nothing.
        if (!this.#fellShort() || (await singles.isDisowned(identifier))) gone.push(identifier);
      }
      await intake.drop(gone);
      unlisted = await readUnlisted(store, source.id, sinceRun, unlisted.at(-1));
    }
  }

  async #refuseSuddenEmptiness(): Promise<void> {
    const { store, source } = this.context;
    const stored = await countWorks(store, source.id);
    if (stored === 0) return;
    throw new ScholarmatchError(
      `${source.url} suddenly lists no records, so nothing was deleted; check its OAI index, or drop its ${count(stored, "work")} with \`scholarmatch sources remove ${source.id}\`.`,
    );
  }

  async *#pages(
    verb: string,
    token: string | null = null,
    thread?: MappingThread,
  ): AsyncGenerator<ListedPage> {
    const { client, source, listing } = this.context;
    const openings = openingsOf(verb, { ...listing, set: source.set });
    const checkpoint = token ? { token, position: listing.position } : undefined;
    for await (const page of listPages(client, openings, checkpoint, thread)) {
      this.#startedAt ??= startTime(page.response?.date);
      this.#listed = Math.max(this.#listed, page.position);
      this.#announced = page.announced ?? this.#announced;
      yield page;
    }
  }
}
