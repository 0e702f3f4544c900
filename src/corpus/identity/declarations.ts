// A person or venue that no work names yet takes part in identity as the only name on a work of its own, whose
// key is its first id, negated. So a later harvest joins it, or queues it for review, by the rules that hold for all.
import type { EntityKind, EntityRecord } from "./entity.js";
import type { FactCollector, WorkFacts } from "./facts.js";

export interface Declaration {
  kind: EntityKind;
  name: string;
  /** A person's key, as `personKeyOf` writes it; a venue's ISSNs. */
  identifiers?: string[];
  department?: string;
}

export function factsOfDeclarations(
  declarations: Map<number, Declaration>,
  collector: FactCollector,
): WorkFacts[] {
  for (const [id, { kind, name, identifiers, department }] of declarations) {
    const named =
      kind === "venue"
        ? { venue: name, issn: identifiers }
        : { advisors: [name], advisorIds: identifiers?.map((key) => `https://${key}`) };
    collector.add({ key: -id, source: 0, id: `declared:${id}`, title: "", department, ...named });
  }
  return collector.finish();
}

/** The ids of the declarations that have come to be this person or venue. */
export function declarationsIn({ works }: Pick<EntityRecord, "works">): number[] {
  return works.filter((key) => key < 0).map((key) => -key);
}
