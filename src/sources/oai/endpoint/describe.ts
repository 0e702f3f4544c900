import { ScholarmatchError } from "../../../common/errors.js";
import type { OaiClient } from "../protocol/client.js";
import { BusyError } from "../protocol/failures.js";
import { listPages } from "../protocol/pages.js";
import type { OfferedFormat, Platform, XmlElement } from "../record.js";
import { childOf, childrenOf, textOf } from "../xml/elements.js";

/** Repositories that make a set of every user or subject would take longer to list their sets than their records. */
const MAX_SETS = 20_000;

/** The formats on offer; none if the server does not say. */
export async function listFormats(client: OaiClient): Promise<OfferedFormat[]> {
  try {
    const { answer } = await client.request({ verb: "ListMetadataFormats" });
    return childrenOf(answer, "metadataFormat")
      .map((format) => ({
        prefix: textOf(childOf(format, "metadataPrefix")),
        namespace: textOf(childOf(format, "metadataNamespace")),
      }))
      .filter(({ prefix }) => prefix);
  } catch (error) {
    if (isTolerable(error)) return [];
    throw error;
  }
}

/** The names of the sets, by setSpec, as far as the server gives them. */
export async function listSets(client: OaiClient): Promise<Record<string, string>> {
  const names = new Map<string, string>();
  try {
    for await (const { response } of listPages(client, [{ verb: "ListSets" }])) {
      for (const set of childrenOf(response?.answer, "set")) {
        names.set(textOf(childOf(set, "setSpec")), oneLine(childOf(set, "setName")));
      }
      if (names.size >= MAX_SETS) break;
    }
  } catch (error) {
    if (!isTolerable(error)) throw error;
  }
  return Object.fromEntries(names);
}

export function repositoryName(identity: XmlElement | undefined): string | undefined {
  return oneLine(childOf(identity, "repositoryName")) || undefined;
}

/** Goes by the formats that only one platform offers, then by what Identify says, then by the endpoint's path. */
export function recognisePlatform(
  url: string,
  identity: XmlElement | undefined,
  formats: OfferedFormat[],
): Platform {
  const described = childrenOf(identity, "description").map(textOf).join(" ");
  if (formats.some(({ namespace }) => namespace.includes("dspace.org/xmlns/dspace/dim"))) return "dspace";
  if (/Open Journal Systems|:article\/\d/.test(described)) return "ojs";
  if (/EPrints|eprints\.org/.test(described)) return "eprints";
  if (/DSpace/.test(described)) return "dspace";

  const { pathname } = new URL(url);
  if (/\/cgi\/oai2\/?$/.test(pathname)) return "eprints";
  if (/\/index\.php\/.+\/oai\/?$/.test(pathname)) return "ojs";
  return /oai\/request\/?$/.test(pathname) ? "dspace" : "other";
}

/** A harvest can do without formats and sets, but may not go on when it has been asked to stay away. */
function isTolerable(error: unknown): boolean {
  return error instanceof ScholarmatchError && !(error instanceof BusyError && error.retryAt);
}

function oneLine(element: XmlElement | undefined): string {
  return textOf(element)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .slice(0, 500);
}
