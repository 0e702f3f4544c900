import { distinct } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import type { Table } from "../corpus/catalogue/table.js";
import { FILES } from "../store/works.js";

const ORIGIN = /^https?:\/\/[^/?#]+/i;
const RESOLVER = /[/.](?:handle\.net|doi\.org|purl\.org|n2t\.net|nbn-resolving\.(?:org|de))$/i;
/** A stray link in a record, which any depositor can write, must not admit the site that it points to. */
const LEAST_SHARE = 0.05;

/** The origins that serve the item pages of harvested sources. */
export class ItemPageOrigins {
  private readonly sources = new Map<number, { works: number; origins: Map<string, number> }>();
  private common?: Set<string>;

  /** It must be made while the table is empty. */
  constructor(works: Table<WorkSummary>) {
    works.watch((_key, before, after) => {
      if (before) this.count(before, -1);
      if (after) this.count(after, 1);
    });
  }

  has(origin: string): boolean {
    return (this.common ??= this.findCommon()).has(origin);
  }

  private count({ source, url, urls = [] }: WorkSummary, step: number): void {
    if (source === FILES) return;
    const tally = this.sources.get(source) ?? { works: 0, origins: new Map<string, number>() };
    this.sources.set(source, tally);
    tally.works += step;
    for (const origin of distinct([url, ...urls].map((address) => ORIGIN.exec(address ?? "")?.[0])))
      tally.origins.set(origin, (tally.origins.get(origin) ?? 0) + step);
    this.common = undefined;
  }

  private findCommon(): Set<string> {
    const common = [...this.sources.values()].flatMap(({ works, origins }) =>
      [...origins.keys()].filter((origin) => works > 0 && origins.get(origin)! >= LEAST_SHARE * works),
    );
    return new Set(
      common.filter((origin) => !RESOLVER.test(origin) && URL.canParse(origin)).flatMap(originsOf),
    );
  }
}

/** Records keep their http addresses long after a site has moved to https. */
export function originsOf(address: string): string[] {
  const { origin } = new URL(address);
  return [origin, origin.replace(/^http:/, "https:")];
}
