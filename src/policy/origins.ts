import type { WorkSummary } from "../corpus/catalogue.js";
import { FILES } from "../store/works.js";

const ORIGIN = /^https?:\/\/[^/?#]+/i;
const RESOLVER = /[/.](?:handle\.net|doi\.org|purl\.org|n2t\.net|nbn-resolving\.(?:org|de))$/i;
/** A stray link in a record, which any depositor can write, must not admit the site that it points to. */
const LEAST_SHARE = 0.05;

/** The origins that serve the item pages of harvested sources. */
export function itemPageOrigins(works: Iterable<WorkSummary>): Set<string> {
  const sources = new Map<number, { works: number; origins: Map<string, number> }>();
  for (const { source, url, urls = [] } of works) {
    if (source === FILES) continue;
    const tally = sources.get(source) ?? { works: 0, origins: new Map<string, number>() };
    sources.set(source, tally);
    tally.works++;
    for (const origin of new Set([url, ...urls].map((address) => ORIGIN.exec(address ?? "")?.[0]))) {
      if (origin) tally.origins.set(origin, (tally.origins.get(origin) ?? 0) + 1);
    }
  }
  const common = [...sources.values()].flatMap(({ works: all, origins }) =>
    [...origins.keys()].filter((origin) => origins.get(origin)! >= LEAST_SHARE * all),
  );
  return new Set(
    common.filter((origin) => !RESOLVER.test(origin) && URL.canParse(origin)).flatMap(originsOf),
  );
}

/** Records keep their http addresses long after a site has moved to https. */
export function originsOf(address: string): string[] {
  const { origin } = new URL(address);
  return [origin, origin.replace(/^http:/, "https:")];
}
