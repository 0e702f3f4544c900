import { distinct } from "../../common/collections.js";
import type { Catalogue, WorkSummary } from "../../corpus/catalogue/catalogue.js";
import { checksum, OPENING } from "../../corpus/catalogue/lookups.js";
import { identifiersIn } from "../../corpus/identifiers.js";
import { FactCollector } from "../../corpus/identity/facts.js";
import { ReferenceResolver } from "../../corpus/identity/references.js";
import { plainWords } from "../../corpus/identity/spelling.js";
import type { Gate } from "../../policy/gate.js";

/** Bounds the cost of one citation, and of an opening that thousands of works share. */
const MOST_TESTED = 100;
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
  const facts = new FactCollector();
  for (const work of titlesWithin(citation, gate.catalogue).flatMap((key) => gate.show(key) ?? [])) {
    const byline = gate.catalogue.links.get(work.key)?.authors.slice(0, FIRST_AUTHORS) ?? [];
    facts.add({ ...work, authors: byline.flatMap((id) => gate.entity(id)?.name ?? []) });
  }
  return new ReferenceResolver(facts.finish(), (work) => work).resolve(citation, 0);
}

/** The works whose title begins as some run of the text's words does. */
function titlesWithin(text: string, { lookups }: Catalogue): number[] {
  const words = plainWords(text);
  const openings = new Set<string>();
  for (let first = 0; first < words.length; first++) {
    for (let next = first, run = ""; next < words.length && run.length < OPENING; next++)
      openings.add((run += words[next]!).slice(0, OPENING));
  }
  const found = [...openings].flatMap((each) => lookups.byOpening.find(checksum(each)).slice(0, MOST_TESTED));
  return distinct(found.map(({ key }) => key)).slice(0, MOST_TESTED);
}
