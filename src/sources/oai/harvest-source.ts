import { ScholarmatchError } from "../../common/errors.js";
import { oneOf } from "../../common/words.js";
import { closeListing, openListing, readSkipped } from "../../store/listings.js";
import { saveSource, type Source } from "../../store/sources.js";
import type { Store } from "../../store/store.js";
import { listFormats, listSets, recognisePlatform, repositoryName } from "./endpoint/describe.js";
import type { Endpoint } from "./endpoint/discover.js";
import { chooseFormat, DUBLIN_CORE, readablePrefixes } from "./formats/index.js";
import { Intake, type HarvestTally } from "./intake.js";
import { thesisCompleter } from "./mapping/eprints.js";
import { openRecordReader } from "./mapping/source-reader.js";
import { OaiClient, type ClientOptions } from "./protocol/client.js";
import { isOaiError } from "./protocol/failures.js";
import type { OfferedFormat, Platform } from "./record.js";
import { Run, type RunContext } from "./run.js";
import { SingleRecords } from "./single-records.js";

export interface HarvestProgress {
  source: Source;
  /** Reading the records, or comparing the store with the source's list of identifiers. */
  step: "records" | "comparison";
  done: number;
  /** The source's own estimate, if it gives one. */
  total?: number;
}

export interface HarvestReport extends HarvestTally {
  url: string;
  /** Missing if a new address failed, and so was not remembered. */
  source?: Source;
  /** Whether every record was asked for, and not just the changes. */
  full: boolean;
  /** Why the harvest is incomplete. */
  error?: string;
}

export interface Job {
  store: Store;
  endpoint: Endpoint;
  set?: string;
  known?: Source;
  format?: string;
  full?: boolean;
  connection: ClientOptions;
  onProgress?: (progress: HarvestProgress) => void;
}

/** Learns what an endpoint offers and harvests it. It fills in `report` as it goes, since it may fail halfway. */
export async function harvestSource(job: Job, report: HarvestReport): Promise<void> {
  const { store, endpoint, set, known, format } = job;
  const { url, identity } = endpoint;
  const client = new OaiClient(url, job.connection);
  const inquirer = client.with({ retries: 1 });
  const offered = await listFormats(inquirer);
  if (offered.length === 0 && !known && !format) {
    client.options.warn(
      `${url} does not list its formats, so ${DUBLIN_CORE} is used unless you name another.`,
    );
  }
  const recognised = recognisePlatform(url, identity, offered);
  const platform = recognised === "other" ? (known?.platform ?? recognised) : recognised;
  const prefixes = format ? [checkFormat(format, offered, url)] : rankFormats(offered, platform, known);
  // Names that were known stay, as a venue may hang on one and ListSets may have failed this once.
  const setNames = { ...known?.setNames, ...(await listSets(inquirer)) };
  const name = repositoryName(identity) ?? known?.name ?? new URL(url).host;

  for (const [rank, prefix] of prefixes.entries()) {
    const source = await saveSource(store, { url, set, name, platform, prefix, setNames });
    report.source = source;
    try {
      await readSource(job, client, source, offered, report);
      return;
    } catch (error) {
      const next = prefixes[rank + 1];
      if (!isOaiError(error, "cannotDisseminateFormat")) throw error;
      if (next) {
        client.options.warn(`${url} cannot give every record as ${prefix}, so it is harvested as ${next}.`);
        continue;
      }
      if (known) report.source = await saveSource(store, { ...source, prefix: known.prefix });
      throw error;
    }
  }
}

async function readSource(
  job: Job,
  client: OaiClient,
  source: Source,
  offered: OfferedFormat[],
  report: HarvestReport,
): Promise<void> {
  const { store } = job;
  const listing = await openListing(store, source.id, job.full ?? false);
  report.full = listing.from === null;
  const reader = await openRecordReader(store, source);
  const complete = thesisCompleter(client, source, offered);
  const intake = new Intake(store, listing, async (record) => reader.read(await complete(record)), report);
  const owed = new Set(await readSkipped(store, source.id));
  const singles = new SingleRecords(client.with({ retries: 1 }), source, intake, owed);
  const onProgress: RunContext["onProgress"] = (step, done, total) =>
    job.onProgress?.({ source, step, done, total });
  // A thesis in EPrints is completed from its XML, which that thread does not hand back.
  const thread = source.platform === "eprints" ? undefined : reader.thread;
  const run = new Run({ store, client, source, listing, intake, singles, thread, onProgress });
  try {
    const currentAsOf = await run.complete();
    if (currentAsOf === null) acceptEmptySource(source, client);
    await reader.finish();
    await closeListing(store, listing, currentAsOf);
  } finally {
    for (const warning of intake.warnings()) client.options.warn(warning);
  }
}

/** A source keeps its format, for which its fields were mapped. The others are there to fall back on. */
function rankFormats(offered: OfferedFormat[], platform: Platform, known: Source | undefined): string[] {
  const ranked = known ? [known.prefix] : [];
  for (;;) {
    const next = chooseFormat(
      offered.filter(({ prefix }) => !ranked.includes(prefix)),
      platform,
    );
    if (!next) return [...new Set([...ranked, DUBLIN_CORE])];
    ranked.push(next.prefix);
  }
}

function checkFormat(prefix: string, offered: OfferedFormat[], url: string): string {
  if (offered.length === 0) return prefix;
  const readable = readablePrefixes(offered);
  if (readable.includes(prefix)) return prefix;
  const fault = offered.some((format) => format.prefix === prefix)
    ? "Scholarmatch cannot read"
    : `${url} does not offer`;
  throw new ScholarmatchError(
    `${fault} the format "${prefix}"; leave the format out, or choose ${oneOf(readable)}.`,
  );
}

/** Only now does ListSets count against a set, because some servers have sets that they do not list. */
function acceptEmptySource({ url, set, setNames }: Source, client: OaiClient): void {
  if (set === undefined || set in setNames) {
    client.options.warn(`${url} lists no records; if it should, its OAI index may not have been built.`);
    return;
  }
  const sets = Object.entries(setNames).map(([spec, name]) => `${spec} (${name})`);
  const alike = sets.filter((each) => each.toLowerCase().includes(set.toLowerCase()));
  const examples = (alike.length > 0 ? alike : sets).slice(0, 5);
  const advice = examples.length > 0 ? `name one such as ${oneOf(examples)}` : "leave the set out";
  throw new ScholarmatchError(`${url} has no set "${set}"; ${advice}.`);
}
