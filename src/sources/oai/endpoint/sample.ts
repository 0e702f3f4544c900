import type { Settings } from "../../../settings/manifest.js";
import type { Source } from "../../../store/sources.js";
import { OaiClient } from "../protocol/client.js";
import { withConnections } from "../protocol/connections.js";
import { listPages } from "../protocol/pages.js";
import { openingsOf } from "../protocol/queries.js";
import type { OaiRecord } from "../record.js";

const ENOUGH_RECORDS = 50;
const MAX_PAGES = 20;

/** The first page or so of a source's live records, fetched now: the store keeps no field that is not mapped. */
export function sampleRecords(
  source: Pick<Source, "url" | "prefix" | "set">,
  settings: Settings,
): Promise<OaiRecord[]> {
  return withConnections(settings, {}, async (options) => {
    const client = new OaiClient(source.url, { ...options, retries: 1, impatient: true });
    const live: OaiRecord[] = [];
    let pages = 0;
    for await (const { records, fault, token } of listPages(client, openingsOf("ListRecords", source))) {
      if (fault && !token && live.length === 0) throw fault;
      for (const record of records) if (record.metadata) live.push(record);
      if (live.length >= ENOUGH_RECORDS || ++pages >= MAX_PAGES) break;
    }
    return live;
  });
}
