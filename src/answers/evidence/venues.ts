// Why a venue is suggested, beside its similar papers. All of it is read from what the gate allows today.
import { getOrAdd, keyedBy, oncePer, tally } from "../../common/collections.js";
import { publicId, type Entity } from "../../corpus/identity/entity.js";
import { topK } from "../../math/top-k.js";
import type { Gate } from "../../policy/gate.js";
import type { Offer, Offered } from "../../policy/offer.js";
import { peopleIndexOf } from "../../policy/people-index.js";
import { MOST_AUTHORS_TO_PAIR } from "../../recommenders/author-venues/network.js";
import type { Inquiry } from "../desks/desk.js";
import { venueOfWork } from "../namesakes.js";
import { referenceTo, rounded } from "../results.js";
import type { Evidence } from "../types.js";
import { TermUses } from "./term-use.js";

const SHOWN = { terms: 5, people: 3, works: 3 };
/** Bounds on the cost of an answer: the query's strongest terms, and the authors' most frequent co-authors. */
const CONSIDERED = { terms: 15, coauthors: 100 };

/** A stray word in common is not enough. */
export const CLOSE_TO_A_SCOPE = 0.06;

export type Witness = (venue: Offered) => Evidence[];

const usesIn = new WeakMap<Offer, TermUses>();

/** The query's words that the venue's works use more than the others do. */
export function termsThatMattered({ question, offer, site }: Inquiry): Witness {
  const uses = getOrAdd(usesIn, offer, () => new TermUses(question.index, offer, site.gate.catalogue));
  const { vector, spellings } = question.reading;
  const terms = topK(vector.values, CONSIDERED.terms).flatMap((at) => {
    const term = vector.indices[at]!;
    const name = spellings?.get(term);
    return name ? { name, weight: vector.values[at]!, use: uses.of(term) } : [];
  });
  const gains = new Float32Array(terms.length);
  return (venue) => {
    const owner = offer.owners[venue.candidate]!;
    const size = uses.sizes[owner]!;
    terms.forEach(({ weight, use }, at) => (gains[at] = weight * (use.byVenue[owner]! / size - use.usual)));
    return topK(gains, SHOWN.terms).map((at) => ({
      kind: "term",
      name: terms[at]!.name,
      score: rounded(gains[at]!),
    }));
  };
}

/** A faint likeness is given only for a venue that has nothing else to show. */
export function statedScope({ question }: Inquiry): Witness {
  return ({ entity, statement = -1, hasWorks }) => {
    const cosine = question.similarities[statement] ?? 0;
    if (cosine <= (hasWorks ? CLOSE_TO_A_SCOPE : 0)) return [];
    return [{ kind: "statement", name: entity.name, score: rounded(cosine) }];
  };
}

/** Those whom the authors have written with, by how much they have published in the venue. */
export function coauthorsThere({ subject: { authors = [] }, site: { gate } }: Inquiry): Witness {
  const own = new Set(authors);
  const partners = worksBy(authors, gate)
    .map((key) => gate.catalogue.links.get(key)!.authors)
    .filter((byline) => byline.length <= MOST_AUTHORS_TO_PAIR)
    .flatMap((byline) => byline.filter((id) => !own.has(id)));
  const closest = [...tally(partners)].sort(([, a], [, b]) => b - a).slice(0, CONSIDERED.coauthors);
  const people = closest.flatMap(([id]) => gate.entity(id) ?? []);
  const habits = people.map((person) => habitsIn(gate)(person));
  return ({ entity }) => {
    const works = Float32Array.from(habits, (byVenue) => byVenue.get(entity.id) ?? 0);
    return topK(works, SHOWN.people).map((at) => ({
      kind: "co-author",
      id: publicId(people[at]!),
      name: people[at]!.name,
      score: works[at]!,
    }));
  };
}

/** How many works a person has in each venue. The prolific are asked about again and again. */
const habitsIn = oncePer((gate: Gate) =>
  oncePer((person: Entity) =>
    tally(
      peopleIndexOf(gate)
        .worksBy(person)
        .map((key) => venueOfWork(key, gate)),
    ),
  ),
);

export function ownWorksThere({ subject: { authors = [] }, site: { gate } }: Inquiry): Witness {
  return latestThere("own-work", worksBy(authors, gate), gate);
}

export function referencesThere({ subject: { references = [] }, site: { gate } }: Inquiry): Witness {
  return latestThere("reference", references, gate);
}

function latestThere(kind: Evidence["kind"], keys: number[], gate: Gate): Witness {
  const byVenue = keyedBy(keys, (key) => venueOfWork(key, gate));
  return ({ entity }) =>
    (byVenue.get(entity.id) ?? [])
      .flatMap((key) => gate.show(key) ?? [])
      .sort((a, b) => (b.year ?? 0) - (a.year ?? 0))
      .slice(0, SHOWN.works)
      .map((work, at) => ({ kind, ...referenceTo(work), score: SHOWN.works - at }));
}

function worksBy(people: number[], gate: Gate): number[] {
  const shown = people.flatMap((id) => gate.entity(id) ?? []);
  return [...new Set(shown.flatMap((person) => peopleIndexOf(gate).worksBy(person)))];
}
