// Communities in an undirected graph, given as a symmetric matrix of weights.
import { greatest, positionsOf } from "../common/collections.js";
import { labelled } from "./k-means.js";
import { Random } from "./random.js";
import {
  heightOf,
  multiply,
  perRowSum,
  rowOf,
  rowSums,
  sumRows,
  takeEntries,
  transpose,
  type SparseMatrix,
} from "./sparse.js";

const MOST_PASSES = 10;

/**
 * The modularity of communities that may overlap: a pair of nodes counts in each community that holds both, divided
 * by the numbers of communities that each is in. `cover` has a row for each node, with 1 for each of its communities.
 */
export function modularityOf(graph: SparseMatrix, cover: SparseMatrix): number {
  const shares = perRowSum(cover);
  const degrees = rowSums(graph);
  const total = degrees.reduce((sum, degree) => sum + degree, 0);
  const between = merged(graph, shares);
  const volumes = sumRows(takeEntries(degrees, [...degrees.keys()]), shares);
  return volumes.reduce((sum, volume, community) => {
    const { indices, values } = rowOf(between, community);
    return sum + (values[indices.indexOf(community)] ?? 0) / total - (volume / total) ** 2;
  }, 0);
}

/** The community of each node, numbered from 0, by the Louvain method (Blondel et al. 2008). */
export function louvain(graph: SparseMatrix): { communityOf: Int32Array; communities: number } {
  const moved = moveNodes(graph);
  const numbers = positionsOf(new Set(moved));
  const communityOf = moved.map((community) => numbers.get(community)!);
  if (numbers.size === heightOf(graph)) return { communityOf, communities: numbers.size };
  const above = louvain(merged(graph, labelled(communityOf, numbers.size)));
  return { ...above, communityOf: communityOf.map((community) => above.communityOf[community]!) };
}

/** The graph whose nodes are the communities. */
function merged(graph: SparseMatrix, shares: SparseMatrix): SparseMatrix {
  return multiply(transpose(shares), multiply(graph, shares));
}

/** Each node, starting alone, joins the neighbouring community that raises modularity most, until none does. */
function moveNodes(graph: SparseMatrix): Int32Array {
  const degrees = rowSums(graph);
  const total = degrees.reduce((sum, degree) => sum + degree, 0);
  const volumes = Float64Array.from(degrees);
  const communityOf = Int32Array.from(degrees.keys());
  const order = new Random(1).shuffle(communityOf.slice());

  function move(node: number): boolean {
    const own = communityOf[node]!;
    const ties = new Map([[own, 0]]);
    for (let at = graph.starts[node]!; at < graph.starts[node + 1]!; at++) {
      const community = communityOf[graph.indices[at]!]!;
      if (graph.indices[at] !== node) ties.set(community, (ties.get(community) ?? 0) + graph.values[at]!);
    }
    volumes[own]! -= degrees[node]!;
    const best = greatest(
      ties,
      ([community, tie]) => tie - (degrees[node]! * volumes[community]!) / total,
    )[0];
    volumes[best]! += degrees[node]!;
    communityOf[node] = best;
    return best !== own;
  }
  for (let pass = 0; pass < MOST_PASSES; pass++) if (order.filter(move).length === 0) break;
  return communityOf;
}
