import { ScholarmatchError } from "../../common/errors.js";
import type { Source } from "../../store/sources.js";
import type { Intake } from "./intake.js";
import type { OaiClient } from "./protocol/client.js";
import { isOaiError, isRefusal, NotOaiError } from "./protocol/failures.js";
import { recordsOf } from "./protocol/response.js";
import type { OaiRecord } from "./record.js";

/** So many records failing in a row say more about the server than about the records. */
const MAX_FAILURES_IN_A_ROW = 20;

/** Fetches records by GetRecord, where a list has failed to give them. */
export class SingleRecords {
  #anyFetched = false;
  #anySkipped = false;
  #failuresInARow = 0;
  /** A record that a list did give, with which to see whether GetRecord works at all. */
  #sound?: string;

  /** `owed` holds the records that earlier harvests had to skip. */
  constructor(
    private readonly client: OaiClient,
    private readonly source: Source,
    private readonly intake: Intake,
    private readonly owed: Set<string>,
  ) {}

  noteArrived(records: OaiRecord[]): void {
    this.#sound ??= records.find(({ deleted }) => !deleted)?.identifier;
    for (const { identifier } of records) this.owed.delete(identifier);
  }

  async fetchOwed(): Promise<void> {
    for (const identifier of this.owed) await this.fetchOrSkip(identifier);
  }

  async fetchOrSkip(identifier: string): Promise<void> {
    const failedBefore = this.owed.delete(identifier);
    try {
      if (await this.#fetch(identifier)) return;
    } catch (error) {
      if (!isRefusal(error) || error instanceof NotOaiError || isOaiError(error, "badVerb")) throw error;
    }
    this.#anySkipped = true;
    await this.intake.skip(identifier);
    // Known failures do not count, so that the next harvest gets past a long row of broken records.
    if (failedBefore || ++this.#failuresInARow < MAX_FAILURES_IN_A_ROW) return;
    throw new ScholarmatchError(
      `${this.source.url} failed to send ${MAX_FAILURES_IN_A_ROW} records in a row; harvest again later.`,
    );
  }

  /** Skipping is right for a record that is broken, but not for a server that sends no single records. */
  async onlyRecordsFailed(): Promise<boolean> {
    if (this.#anyFetched || !this.#anySkipped) return true;
    return this.#sound !== undefined && this.#fetch(this.#sound).then(Boolean, () => false);
  }

  /** Whether the server says that it has no such record, or none in the harvested set. */
  async isDisowned(identifier: string): Promise<boolean> {
    try {
      const { set } = this.source;
      const record = await this.#fetch(identifier);
      return record !== undefined && set !== undefined && hasLeft(record, set);
    } catch (error) {
      if (isOaiError(error, "idDoesNotExist") || isOaiError(error, "cannotDisseminateFormat")) return true;
      if (isRefusal(error)) return false;
      throw error;
    }
  }

  /** Stores one record and returns it, if the server sends it. */
  async #fetch(identifier: string): Promise<OaiRecord | undefined> {
    const metadataPrefix = this.source.prefix;
    const response = await this.client.request({ verb: "GetRecord", identifier, metadataPrefix });
    const record = recordsOf(response.answer).find((each) => each.identifier === identifier);
    if (!record) return undefined;
    this.intake.noteRepairs(response, [record]);
    await this.intake.take([record]);
    this.#anyFetched = true;
    this.#failuresInARow = 0;
    return record;
  }
}

/** GetRecord knows nothing of sets. A header that names none gives no cause to think that the record left. */
function hasLeft({ sets }: OaiRecord, set: string): boolean {
  return sets.length > 0 && !sets.some((spec) => spec === set || spec.startsWith(`${set}:`));
}
