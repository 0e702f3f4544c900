import type { Catalogue, WorkSummary } from "../corpus/catalogue.js";
import type { Settings } from "../settings/manifest.js";
import { exclusionRule, isEmbargoed, namingRule, type Rule } from "./rules.js";

/** What may be shown, as of one state of the store and one day. Every result and all evidence passes here. */
export class Gate {
  private readonly isExcluded: Rule;
  private readonly withheldThroughCopy = new Set<number>();

  constructor(
    readonly catalogue: Catalogue,
    settings: Settings,
    readonly today: string,
  ) {
    this.isExcluded = exclusionRule(settings);
    const isNamed = namingRule(settings["exclude.works"]);
    for (const { work: key, duplicateOf } of catalogue.links.values()) {
      const copy = duplicateOf === undefined ? undefined : catalogue.works.get(key);
      if (!copy) continue;
      // A copy that is silent on access must not give away a work that is under embargo at another source.
      const embargoed = isEmbargoed(copy, today) && catalogue.works.get(duplicateOf!)?.access !== "open";
      if (embargoed || isNamed(copy)) this.withheldThroughCopy.add(duplicateOf!);
    }
  }

  /** The work with this key, if it is live, stands for its duplicates, and may be shown. */
  show(key: number): WorkSummary | undefined {
    const work = this.catalogue.works.get(key);
    if (!work || this.standingKey(key) !== key || this.withheldThroughCopy.has(key)) return undefined;
    return this.isExcluded(work) || isEmbargoed(work, this.today) ? undefined : work;
  }

  /** The work that an identifier names, or the copy that stands for it, if it may be shown. */
  find(identifier: string): WorkSummary | undefined {
    return this.catalogue
      .find(identifier)
      .map(({ key }) => this.show(this.standingKey(key)))
      .find(Boolean);
  }

  private standingKey(key: number): number {
    return this.catalogue.links.get(key)?.duplicateOf ?? key;
  }
}
