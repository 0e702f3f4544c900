import type { Work } from "../../../corpus/work.js";
import type { Settings } from "../../../settings/manifest.js";
import type { SourceDescription } from "../../../store/sources.js";
import { chooseFormat, DUBLIN_CORE, readablePrefixes } from "../formats/index.js";
import { thesisCompleter } from "../mapping/eprints.js";
import { createReader } from "../mapping/reader.js";
import { OaiClient } from "../protocol/client.js";
import { withConnections } from "../protocol/connections.js";
import { isOaiError } from "../protocol/failures.js";
import { readAddress } from "./address.js";
import { listFormats, listSets, recognisePlatform, repositoryName } from "./describe.js";
import { discoverEndpoint } from "./discover.js";
import { sampleRecords } from "./sample.js";

const WORKS_SHOWN = 5;

export interface Preview {
  source: SourceDescription;
  /** Those on offer that can be read. */
  formats: string[];
  works: Work[];
}

/** How a harvest would read the first records at an address. Nothing is stored. */
export function previewSource(
  settings: Settings,
  wanted: { url: string; set?: string; format?: string },
): Promise<Preview> {
  return withConnections(settings, {}, async (connection) => {
    const address = readAddress(wanted.url);
    const { url, identity } = await discoverEndpoint(address.urls, connection);
    const client = new OaiClient(url, { ...connection, retries: 1, impatient: true });
    const offered = await listFormats(client);
    const platform = recognisePlatform(url, identity, offered);
    const source: SourceDescription = {
      url,
      set: wanted.set ?? address.set,
      name: repositoryName(identity) ?? new URL(url).host,
      platform,
      prefix: wanted.format ?? chooseFormat(offered, platform)?.prefix ?? DUBLIN_CORE,
      setNames: await listSets(client),
    };
    const records = await sampleRecords(source, settings).catch((error: unknown) => {
      if (wanted.format || !isOaiError(error, "cannotDisseminateFormat")) throw error;
      source.prefix = DUBLIN_CORE;
      return sampleRecords(source, settings);
    });

    const [read, complete] = [createReader(source), thesisCompleter(client, source, offered)];
    const works: Work[] = [];
    for (const record of records.filter(read).slice(0, WORKS_SHOWN))
      works.push(read(await complete(record))!);
    return { source, formats: readablePrefixes(offered), works };
  });
}
