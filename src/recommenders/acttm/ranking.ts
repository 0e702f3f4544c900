// Authors, then their papers, from within a reader's communities (Lu et al., section 5).
import parameters from "../../../models/acttm.json" with { type: "json" };
import { rowOf, sumRows, type SparseMatrix } from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import { byRecency, type Given } from "../question.js";
import { readerAttributes, type Attribute, type Attributes } from "./attributes.js";
import { covered } from "./communities.js";

/** Keeps above zero a candidate that has none of the attributes in use. */
const LEAST_PREFERENCE = 1e-6;

/** The bilayer network with its communities and attributes. */
export interface Network {
  /** A row for each community: the shares of the authors who belong to it. */
  members: SparseMatrix;
  /** A row for each work: its share in each community. */
  works: SparseMatrix;
  /** A row for each author, naming their works. */
  written: SparseMatrix;
  ofAuthors: Attributes;
  ofPapers: Attributes;
  kappa: number;
}

export interface Reader {
  /** Their communities, strongest first, each with its part of the list. */
  interests: Map<number, number>;
  /** What each attribute is worth to them. */
  weights: Record<Attribute, number>;
}

/** A reader's share in each community: that of their works, as if they had written them. */
export function sharesOfReader(history: number[], works: SparseMatrix): Float32Array {
  return sumRows(byRecency(history, Infinity), works);
}

/** Breadth admits weaker interests, and moves weight to diversity. Unless it is given, the eminent and diverse get some. */
export function readerOf(
  { history = [], breadth }: Given,
  network: Network,
  used: readonly Attribute[],
): Reader {
  const { diversityByDefault, mostDiversity, lowestKappa } = parameters.breadth;
  const { kappa } = network;
  const shares = sharesOfReader(history, network.works);
  const own = readerAttributes(history, shares, network.ofPapers, kappa);
  const diversity =
    breadth === undefined
      ? (diversityByDefault * (own.authority + own.diversity)) / 2
      : mostDiversity * breadth ** 2;

  const communities = covered(shares, kappa - (breadth ?? 0) * Math.max(0, kappa - lowestKappa));
  communities.sort((a, b) => shares[b]! - shares[a]!);
  const total = communities.reduce((sum, community) => sum + shares[community]!, 0);
  const weight = (attribute: Attribute, worth: number): number => (used.includes(attribute) ? worth : 0);
  return {
    interests: new Map(communities.map((community) => [community, shares[community]! / total])),
    weights: {
      authority: weight("authority", 1 - diversity),
      diversity: weight("diversity", diversity),
      popularity: weight("popularity", own.popularity),
    },
  };
}

/** The reader's preference for the best eligible authors of each of their communities. */
export function bestAuthors(
  { interests, weights }: Reader,
  { members, ofAuthors }: Network,
  isEligible: (author: number) => boolean,
): Map<number, number> {
  const best = new Map<number, number>();
  let due = 0;
  for (const [community, part] of interests) {
    const { indices, values } = rowOf(members, community);
    const preferences = values.map((share, at) => {
      const author = indices[at]!;
      return !best.has(author) && isEligible(author) ? preferenceFor(author, share, ofAuthors, weights) : 0;
    });
    // What a small community leaves of its part goes to the next.
    due += part * parameters.authorsListed;
    for (const at of topK(preferences, Math.max(1, Math.round(due) - best.size)))
      best.set(indices[at]!, preferences[at]!);
  }
  return best;
}

/** The reader's preference for each paper of these authors. */
export function papersBy(
  authors: Iterable<number>,
  { interests, weights }: Reader,
  { written, works, ofPapers }: Network,
): Map<number, number> {
  const papers = new Map<number, number>();
  for (const author of authors) {
    for (const work of rowOf(written, author).indices) {
      let share = 0;
      for (let at = works.starts[work]!; at < works.starts[work + 1]!; at++)
        if (interests.has(works.indices[at]!)) share += works.values[at]!;
      papers.set(work, preferenceFor(work, share, ofPapers, weights));
    }
  }
  return papers;
}

/** `share` is the candidate's in the reader's communities: authority and popularity won elsewhere count for nothing. */
function preferenceFor(
  candidate: number,
  share: number,
  attributes: Attributes,
  weights: Reader["weights"],
): number {
  const standing =
    weights.authority * attributes.authority[candidate]! +
    weights.popularity * attributes.popularity[candidate]!;
  return LEAST_PREFERENCE + share * standing + weights.diversity * attributes.diversity[candidate]!;
}
