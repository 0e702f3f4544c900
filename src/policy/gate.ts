import type { Catalogue, WorkSummary } from "../corpus/catalogue/catalogue.js";
import { Copies } from "../corpus/copies.js";
import type { Entity } from "../corpus/identity/entity.js";
import type { Settings } from "../settings/manifest.js";
import { exclusionRule, isEmbargoed, namingRule, type Rule } from "./rules.js";
import { Wishes } from "./wishes.js";

/** What may be shown, as of one edition of the catalogue and one day. Every result and all evidence passes here. */
export class Gate {
  readonly copies: Copies;
  readonly edition: number;
  private readonly isExcluded: Rule;
  private readonly wishes: Wishes;
  private readonly withheldThroughCopy = new Set<number>();

  constructor(
    readonly catalogue: Catalogue,
    readonly settings: Settings,
    readonly today: string,
  ) {
    const { works, duplicates } = catalogue;
    this.edition = catalogue.edition;
    this.wishes = new Wishes(catalogue.office, (id) => catalogue.entity(id));
    this.isExcluded = exclusionRule(settings);
    this.copies = new Copies(duplicates, (key) => works.has(key) && !this.isExcluded(works.get(key)!));

    const isNamed = namingRule(settings["exclude.works"]);
    for (const key of [...duplicates.values()].flatMap(({ work, duplicateOf }) => [work, duplicateOf!])) {
      const [copy, standing] = [works.get(key), this.copies.standingKey(key)];
      if (!copy || standing === key) continue;
      // A copy that is silent on access must not give away a work that is under embargo at another source.
      const embargoed = isEmbargoed(copy, today) && works.get(standing)?.access !== "open";
      if (embargoed || isNamed(copy)) this.withheldThroughCopy.add(standing);
    }
  }

  /** The work with this key, if it is live, stands for its duplicates, and may be shown. */
  show(key: number): WorkSummary | undefined {
    const work = this.catalogue.works.get(key);
    if (!work || this.copies.standingKey(key) !== key || this.withheldThroughCopy.has(key)) return undefined;
    return this.isExcluded(work) || isEmbargoed(work, this.today) ? undefined : work;
  }

  /** The person or venue that an id stands for today, as it may be shown. */
  entity(id: number): Entity | undefined {
    const entity = this.catalogue.entity(id);
    return entity && this.wishes.applyTo(entity);
  }

  /** The work that an identifier names, or the copy that stands for it, if it may be shown. */
  find(identifier: string): WorkSummary | undefined {
    return this.catalogue
      .find(identifier)
      .map(({ key }) => this.show(this.copies.standingKey(key)))
      .find(Boolean);
  }
}
