import { presenceIn } from "./rows.js";
import { columnSums, heightOf, multiply, rowOf, type SparseMatrix } from "./sparse.js";
import { topK } from "./top-k.js";

/**
 * For each class, the features whose presence speaks most for it, by the χ² of their two-by-two table.
 * `members` has a row for each class and `vectors` one for each example. Only presence counts in either.
 */
export function chiSquareSelection(members: SparseMatrix, vectors: SparseMatrix, perClass: number): number[] {
  const together = multiply(presenceIn(members), presenceIn(vectors));
  const examples = members.indices.length;
  const uses = columnSums(together);

  return Array.from({ length: heightOf(members) }, (_, label) => {
    const size = rowOf(members, label).indices.length;
    const { indices, values } = rowOf(together, label);
    const statistics = values.map((both, at) => {
      const used = uses[indices[at]!]!;
      const excess = Math.max(0, examples * both - size * used);
      return (examples * excess ** 2) / (size * (examples - size) * used * (examples - used));
    });
    return topK(statistics, perClass).map((at) => indices[at]!);
  }).flat();
}
