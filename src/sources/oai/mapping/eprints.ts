import type { Source } from "../../../store/sources.js";
import { DUBLIN_CORE, thesisFormat } from "../formats/index.js";
import type { OaiClient } from "../protocol/client.js";
import { isRefusal } from "../protocol/failures.js";
import { recordsOf } from "../protocol/response.js";
import type { OaiRecord, OfferedFormat, XmlElement } from "../record.js";
import { childrenOf, textOf } from "../xml/elements.js";

/**
 * EPrints has no one format for all its works: oai_dc leaves out advisors, and uketd_dc everything but theses.
 * This gives a step that adds to each thesis in oai_dc what only uketd_dc says. For other sources it does nothing.
 */
export function thesisCompleter(
  client: OaiClient,
  source: Pick<Source, "platform" | "prefix">,
  offered: OfferedFormat[],
): (record: OaiRecord) => Promise<OaiRecord> {
  const format =
    source.platform === "eprints" && source.prefix === DUBLIN_CORE ? thesisFormat(offered) : undefined;
  return async (record) => {
    const { identifier, metadata } = record;
    if (!format || !metadata || !childrenOf(metadata, "type").some((type) => /^thesis/i.test(textOf(type)))) {
      return record;
    }
    const details = await fetchDetails(client, identifier, format.prefix);
    return { ...record, metadata: { ...metadata, children: [...metadata.children, ...details] } };
  };
}

async function fetchDetails(
  client: OaiClient,
  identifier: string,
  metadataPrefix: string,
): Promise<XmlElement[]> {
  try {
    const { answer } = await client.request({ verb: "GetRecord", identifier, metadataPrefix });
    const elements = childrenOf(recordsOf(answer)[0]?.metadata);
    return elements.filter(({ namespace, name }) => namespace.includes("ethos") || name === "references");
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}
