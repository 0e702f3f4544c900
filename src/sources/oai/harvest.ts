import { DAY_MS } from "../../common/days.js";
import { ScholarmatchError } from "../../common/errors.js";
import type { Settings } from "../../settings/manifest.js";
import { hasLinks } from "../../store/identity/entities.js";
import { SupersededError } from "../../store/listings.js";
import {
  countWorks,
  listSources,
  noteFailure,
  removeSource,
  sourceAt,
  type Source,
} from "../../store/sources.js";
import type { Store } from "../../store/store.js";
import { readAddress } from "./endpoint/address.js";
import { discoverEndpoint, greetEndpoint, type Endpoint } from "./endpoint/discover.js";
import { harvestSource, type HarvestProgress, type HarvestReport } from "./harvest-source.js";
import type { ClientOptions } from "./protocol/client.js";
import { withConnections, type ConnectionOptions } from "./protocol/connections.js";
import { BusyError } from "./protocol/failures.js";

export type { HarvestProgress, HarvestReport };

export interface HarvestOptions extends ConnectionOptions {
  /** An endpoint or any address of its site. Without it, every remembered source is harvested. */
  url?: string;
  set?: string;
  /** A metadata prefix, to be used instead of the richest format on offer. */
  format?: string;
  /** Read every record, and drop those that the source no longer lists. */
  full?: boolean;
  onProgress?: (progress: HarvestProgress) => void;
}

interface Target {
  url: string;
  set?: string;
  known?: Source;
  /** Present if it has just been discovered. */
  endpoint?: Endpoint;
}

/**
 * Harvests one address or all sources. A source that fails does not stop the others: its report has an `error`.
 * It throws only if there is nothing to harvest, and then nothing has been stored.
 */
export function harvest(
  store: Store,
  settings: Settings,
  options: HarvestOptions = {},
): Promise<HarvestReport[]> {
  return withConnections(settings, options, async (connection) => {
    const targets = await findTargets(store, options, connection);
    const reports: HarvestReport[] = [];
    for (const target of targets) {
      const full = options.full === true || isDueInFull(target.known, settings);
      reports.push(await attempt(store, target, { ...options, full }, connection));
      if (connection.signal.aborted) break;
    }
    // A site in service must learn now that a new record is, say, an embargoed copy. A first harvest is spared it.
    if (await hasLinks(store)) {
      const { settleIdentity } = await import("../../corpus/identity/settle.js");
      await settleIdentity(store);
    }
    return reports;
  });
}

async function findTargets(
  store: Store,
  options: HarvestOptions,
  connection: ClientOptions,
): Promise<Target[]> {
  if (options.url === undefined) {
    if (options.set !== undefined || options.format !== undefined) {
      throw new ScholarmatchError("A set or a format belongs to one source; give that source's address too.");
    }
    const sources = await listSources(store);
    if (sources.length > 0) return sources.map((known) => ({ url: known.url, set: known.set, known }));
    throw new ScholarmatchError("There is no source yet; add one with `scholarmatch harvest URL`.");
  }
  const address = readAddress(options.url);
  const set = (options.set?.trim() ?? address.set) || undefined;
  const endpoint = await discoverEndpoint(address.urls, connection);
  return [{ url: endpoint.url, set, endpoint, known: await sourceAt(store, endpoint.url, set) }];
}

async function attempt(
  store: Store,
  { url, set, known, endpoint }: Target,
  { format, full, onProgress }: HarvestOptions,
  connection: ClientOptions,
): Promise<HarvestReport> {
  const counts = { added: 0, updated: 0, unchanged: 0, deleted: 0, unusable: 0, skipped: 0 };
  const report: HarvestReport = { url, source: known, full: false, ...counts };
  if (!endpoint && known?.retryAt && Date.parse(known.retryAt) > Date.now()) {
    return { ...report, error: `${url} asked for a pause; harvest again after ${known.retryAt}.` };
  }
  try {
    endpoint ??= await greetEndpoint(url, connection);
    await harvestSource({ store, endpoint, set, known, format, full, connection, onProgress }, report);
  } catch (error) {
    if (connection.signal.aborted)
      return { ...report, error: "The harvest was stopped; harvest again to finish it." };
    if (!(error instanceof ScholarmatchError)) throw error;
    report.error = error.message;
    if (!report.source || error instanceof SupersededError) return report;
    const { id } = report.source;
    if (!known && (await countWorks(store, id)) === 0 && !(error instanceof BusyError)) {
      // An address that never gave a work would only make every later harvest fail.
      await removeSource(store, id);
      return { ...report, source: undefined };
    }
    await noteFailure(store, id, error.message, error instanceof BusyError ? error.retryAt : undefined);
  }
  return report;
}

function isDueInFull(source: Source | undefined, settings: Settings): boolean {
  const days = settings["harvest.fullEveryDays"];
  return days > 0 && Date.now() - Date.parse(source?.lastFullHarvest ?? "") >= days * DAY_MS;
}
