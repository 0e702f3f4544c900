import { append, greatest, tally } from "../../common/collections.js";
import type { Lookup } from "../../corpus/catalogue/lookup.js";
import type { Links } from "../../corpus/identity/entity.js";
import type { Gate } from "../../policy/gate.js";
import type { Inquiry } from "../desks/desk.js";
import { referenceTo } from "../results.js";
import type { Evidence } from "../types.js";

/** The dearer kinds of evidence are sought for only this many of a history's works, the latest. */
export const LATEST_WORKS = 30;
const CITERS_OF_EACH = 300;
/** One list of references can hold any two works. */
const LEAST_CO_CITATIONS = 2;
const AUTHORS_NAMED = 3;

/** How other works are tied to those of a query, by citations and authorship. */
export class Ties {
  private readonly gate: Gate;
  private readonly own: Set<number>;
  private readonly authors = new Set<number>();
  /** For each work that the query's works cite, the latest of them that does. */
  private readonly citedBy = new Map<number, number>();
  private readonly citers: Lookup<Links>;
  /** For each work that cites the query's works, which of them. */
  private readonly coCiters = new Map<number, number[]>();

  /** `keys` are of works that may be shown, oldest first. */
  constructor({ site: { gate } }: Inquiry, keys: number[]) {
    const { links } = gate.catalogue;
    this.gate = gate;
    this.own = new Set(keys);
    this.citers = gate.catalogue.lookups.byCited;
    for (const key of keys) {
      for (const cited of links.get(key)?.cites ?? []) this.citedBy.set(cited, key);
      for (const author of links.get(key)?.authors ?? []) this.authors.add(author);
    }
    for (const key of keys.slice(-LATEST_WORKS)) {
      for (const citer of this.citers.find(key).slice(-CITERS_OF_EACH))
        append(this.coCiters, citer.work, key);
    }
  }

  /** A citation each way between the query's works and any of these, where there is one. */
  citations(keys: number[]): Evidence[] {
    const { links } = this.gate.catalogue;
    const citing = keys.find((key) => this.citedBy.has(key));
    const ownCitedBy = (key: number): number | undefined =>
      links.get(key)?.cites.find((each) => this.own.has(each));
    const cited = keys.map(ownCitedBy).find(Boolean);
    return [
      ...workEvidence(this.gate, "cited-by", citing && this.citedBy.get(citing)),
      ...workEvidence(this.gate, "cites", cited),
    ];
  }

  /** The query's work that is most often cited together with this one. */
  coCitation(key: number): Evidence[] {
    if (this.coCiters.size < LEAST_CO_CITATIONS) return [];
    const partners = this.citers
      .idsUnder(key)
      .filter((citer) => this.coCiters.has(citer) && this.gate.show(citer))
      .sort((a, b) => a - b)
      .flatMap((citer) => this.coCiters.get(citer)!);
    if (partners.length === 0) return [];
    const [partner, times] = greatest(tally(partners), ([, count]) => count);
    return times < LEAST_CO_CITATIONS ? [] : workEvidence(this.gate, "cited-with", partner, times);
  }

  sharedAuthors(key: number): Evidence[] {
    return (this.gate.catalogue.links.get(key)?.authors ?? [])
      .filter((id) => this.authors.has(id))
      .flatMap((id) => this.gate.entity(id) ?? [])
      .slice(0, AUTHORS_NAMED)
      .map(({ name }) => ({ kind: "same-author", name, score: 1 }));
  }
}

/** The work as evidence, if there is one and it may be shown. */
export function workEvidence(
  gate: Gate,
  kind: Evidence["kind"],
  key: number | undefined,
  score = 1,
): Evidence[] {
  const work = key === undefined ? undefined : gate.show(key);
  return work ? [{ kind, ...referenceTo(work), score }] : [];
}
