import { count } from "../../common/words.js";
import type { Work } from "../../corpus/work.js";
import { forgetReports, readReports } from "../../store/host-reports.js";
import { advanceListing, saveSightings, type Listing } from "../../store/listings.js";
import type { Store } from "../../store/store.js";
import { deleteWorks, FILES, saveWorks } from "../../store/works.js";
import { prepareChanges, type Tally } from "../prepare.js";
import type { OaiResponse } from "./protocol/response.js";
import type { OaiRecord } from "./record.js";
import { textOf } from "./xml/elements.js";

export interface HarvestTally extends Tally {
  deleted: number;
  /** Records that make no work, for want of a title or an identifier. */
  unusable: number;
  /** Records that the source lists but failed to send. A stored copy stays, and the next harvest asks again. */
  skipped: number;
}

export const DELETED = "deleted";

/** What tells one state of a record from the next. */
export function versionOf(record: OaiRecord): string {
  return record.deleted ? DELETED : (record.datestamp ?? "");
}

/** Turns the records of one listing into stored works, and keeps count of what was wrong with them. */
export class Intake {
  readonly #unusable = new Examples();
  readonly #misencoded = new Examples();
  readonly #skipped = new Examples();
  #illegalCharacters = 0;

  constructor(
    private readonly store: Store,
    private readonly listing: Listing,
    private readonly read: (record: OaiRecord) => Promise<Work | undefined>,
    private readonly tally: HarvestTally,
  ) {}

  /** Stores records and the listing's progress together, so that a kill can never part them. */
  async take(records: OaiRecord[], progress: Partial<Listing> = {}): Promise<void> {
    const { source } = this.listing;
    const works: Work[] = [];
    const gone: string[] = [];
    const versions = new Map<string, string>();
    const latest = new Map(records.map((each) => [each.identifier, each]));
    const reported = await readReports(this.store, [...latest.keys()]);
    const superseded = [...reported.keys()].filter((id) => reported.get(id) === "provisional");
    for (const record of latest.values()) {
      const isGone = record.deleted || reported.get(record.identifier) === "withdrawn";
      const work = isGone || !record.identifier ? undefined : await this.read(record);
      if (work) works.push(work);
      else gone.push(record.identifier);
      if (!work && !isGone) this.tally.unusable = this.#unusable.add(record.identifier);
      if (record.identifier) versions.set(record.identifier, versionOf(record));
    }
    const counts = { added: 0, updated: 0, unchanged: 0, deleted: 0 };
    const changed = await prepareChanges(this.store, source, works, counts);
    await advanceListing(this.store, this.listing, progress, async (transaction) => {
      await saveWorks(transaction, source, changed);
      await saveSightings(transaction, this.listing, versions);
      counts.deleted = await deleteWorks(transaction, source, gone);
      await deleteWorks(transaction, FILES, superseded);
      await forgetReports(transaction, superseded);
    });
    // Counted only now, as a page that was refused has changed nothing.
    for (const outcome of Object.keys(counts) as (keyof typeof counts)[])
      this.tally[outcome] += counts[outcome];
  }

  /** Notes that records which are already stored are still listed. */
  keep(headers: OaiRecord[]): Promise<void> {
    return this.#sight(new Map(headers.map((header) => [header.identifier, versionOf(header)])));
  }

  skip(identifier: string): Promise<void> {
    this.tally.skipped = this.#skipped.add(identifier);
    return this.#sight(new Map([[identifier, null]]));
  }

  async drop(identifiers: string[]): Promise<void> {
    this.tally.deleted += await advanceListing(this.store, this.listing, {}, (transaction) =>
      deleteWorks(transaction, this.listing.source, identifiers),
    );
  }

  noteRepairs(response: OaiResponse | undefined, records: OaiRecord[]): void {
    this.#illegalCharacters += response?.illegalCharacters ?? 0;
    if (!response?.misencoded) return;
    for (const { identifier, metadata } of records) {
      if (textOf(metadata).includes("\uFFFD")) this.#misencoded.add(identifier);
    }
  }

  warnings(): string[] {
    const illegal = this.#illegalCharacters;
    return [
      ...(illegal > 0 ? [`Removed ${count(illegal, "character")} that XML forbids.`] : []),
      ...this.#misencoded.tell("Found badly encoded characters in"),
      ...this.#unusable.tell("Found no title or no identifier in"),
      ...this.#skipped.tell("The source failed to send"),
    ];
  }

  #sight(versions: Map<string, string | null>): Promise<void> {
    return advanceListing(this.store, this.listing, {}, (transaction) =>
      saveSightings(transaction, this.listing, versions),
    );
  }
}

/** Counts records and remembers the first few. */
class Examples {
  readonly #first: string[] = [];
  #total = 0;

  add(identifier: string): number {
    if (identifier && this.#first.length < 5) this.#first.push(identifier);
    return ++this.#total;
  }

  tell(opening: string): string[] {
    if (this.#total === 0) return [];
    const named = this.#total > this.#first.length ? [...this.#first, "..."] : this.#first;
    return [`${opening} ${count(this.#total, "record")} (${named.join(", ")}).`];
  }
}
