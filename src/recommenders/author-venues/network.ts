// The co-publication network. A person's node is their id, so a query needs no table to find its row.
import { oncePer } from "../../common/collections.js";
import { venueOf } from "../../corpus/links.js";
import type { CorpusView } from "../../corpus/view.js";
import {
  incidenceOf,
  multiply,
  rescaled,
  SparseBuilder,
  transpose,
  type SparseMatrix,
  type SparseVector,
} from "../../math/sparse.js";
import { membershipOf, weightByAge, type Recency } from "../membership.js";
import type { Question } from "../question.js";
import { bylinesOf } from "../reading/relations.js";

/** The authors of a larger work mostly do not know one another, and their pairs would swamp the network. */
export const MOST_AUTHORS_TO_PAIR = 50;

export interface Network {
  /** The ids of the venues. */
  candidates: Int32Array;
  /** How many works name a venue. */
  works: number;
  /** A row for each person and a column for each venue: the weight of the person's works there. */
  published: SparseMatrix;
  /** A row and a column for each person: the weight of the works that two have written together. */
  coauthors: SparseMatrix;
}

const networksOf = oncePer((view: CorpusView) => oncePer((recency: Recency) => build(view, recency)));

/** Built once for each view and recency, however many methods use it. */
export function networkOf(view: CorpusView, recency: Recency): Network {
  return networksOf(view)(recency);
}

/** The query's authors whom a network of so many people knows, with equal shares. */
export function startOf({ given: { authors = [] } }: Question, people: number): SparseVector {
  const indices = Int32Array.from(authors.filter((id) => id < people));
  return { indices, values: new Float32Array(indices.length).fill(1 / indices.length) };
}

export function withoutAuthors({ works }: CorpusView): string | undefined {
  return works.some(({ links }) => links.venue !== undefined && links.authors.length > 0)
    ? undefined
    : "no work names both its venue and its authors";
}

function build(view: CorpusView, recency: Recency): Network {
  const { candidates, members, works } = membershipOf(view, venueOf, recency);
  const bylines = view.works.map(({ links }) => links.authors);
  const people = bylinesOf(view).width;
  const written = transpose(incidenceOf(bylines, people));
  const teams = rescaled(
    incidenceOf(
      bylines.map((ids) => (ids.length <= MOST_AUTHORS_TO_PAIR ? ids : [])),
      people,
    ),
    (row) => weightByAge(view.works[row]!.year, view, recency),
  );
  return {
    candidates,
    works,
    published: multiply(written, transpose(members)),
    coauthors: withoutDiagonal(multiply(written, teams)),
  };
}

function withoutDiagonal({ starts, indices, values, width }: SparseMatrix): SparseMatrix {
  const rest = new SparseBuilder();
  for (let row = 0; row < width; row++) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++)
      if (indices[at] !== row) rest.add(indices[at]!, values[at]!);
    rest.endRow();
  }
  return rest.finish(width);
}
