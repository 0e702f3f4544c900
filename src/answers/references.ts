import { append, distinct, oncePer } from "../collections.js";
import type { Catalogue, WorkSummary } from "../corpus/catalogue.js";
import { identifiersIn } from "../corpus/identifiers.js";
import { FactCollector } from "../corpus/identity/facts.js";
import { ReferenceResolver } from "../corpus/identity/references.js";
import { letters, plainWords } from "../corpus/identity/spelling.js";
import type { Gate } from "../policy/gate.js";

/** Titles are filed under this many of their first letters. */
const OPENING = 32;
/** Bounds the cost of one citation, and of an opening that thousands of works share. */
const MOST_TESTED = 100;
/** A shorter title turns up in citations by chance. */
const SHORTEST_TITLE = 10;
const FIRST_AUTHORS = 3;

/** The keys of the works that these identifiers or citation strings name, as far as they may be shown. */
export function citedWorks(references: string[], gate: Gate): number[] {
  return distinct(
    references.map(
      (reference) =>
        (gate.find(reference) ?? identifiedIn(reference, gate) ?? titledIn(reference, gate))?.key,
    ),
  );
}

function identifiedIn(citation: string, gate: Gate): WorkSummary | undefined {
  return identifiersIn(citation)
    .map((identifier) => gate.find(identifier.replace(/^url:/, "https://")))
    .find(Boolean);
}

/** The few works whose title may be in the citation are put to the test that harvested references pass. */
function titledIn(citation: string, gate: Gate): { key: number } | undefined {
  const facts = new FactCollector(gate.today);
  for (const work of titlesOf(gate)
    .within(citation)
    .flatMap((key) => gate.show(key) ?? [])) {
    const byline = gate.catalogue.links.get(work.key)?.authors.slice(0, FIRST_AUTHORS) ?? [];
    facts.add({ ...work, authors: byline.flatMap((id) => gate.entity(id)?.name ?? []) });
  }
  return new ReferenceResolver(facts.finish(), (work) => work).resolve(citation, 0);
}

class TitleOpenings {
  private readonly keys = new Map<string, number[]>();
  private readonly filed = new WeakSet<WorkSummary>();

  /** Files the works that are new or changed. An outdated entry only costs a test that fails. */
  follow({ works }: Catalogue): this {
    for (const work of works.values()) {
      if (this.filed.has(work)) continue;
      this.filed.add(work);
      const opening = letters(work.title).slice(0, OPENING);
      const bearers = this.keys.get(opening) ?? [];
      if (opening.length < SHORTEST_TITLE || bearers.length >= MOST_TESTED) continue;
      if (!bearers.includes(work.key)) append(this.keys, opening, work.key);
    }
    return this;
  }

  /** The works whose title begins as some run of the text's words does. */
  within(text: string): number[] {
    const words = plainWords(text);
    const found = new Set<number>();
    for (let first = 0; first < words.length; first++) {
      for (let next = first, run = ""; next < words.length && run.length < OPENING; next++) {
        run += words[next]!;
        for (const key of this.keys.get(run.slice(0, OPENING)) ?? []) found.add(key);
      }
    }
    return [...found].slice(0, MOST_TESTED);
  }
}

const openingsOf = oncePer<Catalogue, TitleOpenings>(() => new TitleOpenings());
const titlesOf = oncePer(({ catalogue }: Gate) => openingsOf(catalogue).follow(catalogue));
