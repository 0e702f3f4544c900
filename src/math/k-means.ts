import { Random } from "./random.js";
import {
  heightOf,
  incidenceOf,
  lengthOf,
  multiply,
  rescaled,
  rowOf,
  sumRows,
  takeRows,
  transpose,
  type SparseMatrix,
} from "./sparse.js";

const ROUNDS = 12;

/** The cluster of each row, by cosine. */
export function kMeans(points: SparseMatrix, clusters: number): Int32Array {
  const rows = Array.from({ length: heightOf(points) }, (_, row) => row);
  const unit = unitRows(points);
  let centres = takeRows(unit, farApart(unit, clusters));
  let clusterOf = new Int32Array(rows.length);
  for (let round = 0; round < ROUNDS; round++) {
    const byColumn = transpose(centres);
    clusterOf = Int32Array.from(rows, (row) => largestAt(sumRows(rowOf(unit, row), byColumn)));
    centres = unitRows(multiply(transpose(labelled(clusterOf, clusters)), unit));
  }
  return clusterOf;
}

/** A row for each item, holding 1 in the column of its label. */
export function labelled(labels: Int32Array, width: number): SparseMatrix {
  return incidenceOf(
    Array.from(labels, (label) => [label]),
    width,
  );
}

function unitRows(matrix: SparseMatrix): SparseMatrix {
  return rescaled(matrix, (row) => 1 / (lengthOf(rowOf(matrix, row).values) || 1));
}

/** k-means++: a row is chosen in proportion to its squared distance from the nearest of those chosen before. */
function farApart(unit: SparseMatrix, amount: number): number[] {
  const random = new Random(1);
  const byColumn = transpose(unit);
  const distances = Float32Array.from({ length: heightOf(unit) }, (_, row) =>
    lengthOf(rowOf(unit, row).values),
  );
  return Array.from({ length: amount }, () => {
    let rest = random.next() * distances.reduce((sum, distance) => sum + distance, 0);
    const chosen = Math.max(
      0,
      distances.findIndex((distance) => (rest -= distance) < 0),
    );
    sumRows(rowOf(unit, chosen), byColumn).forEach((cosine, row) => {
      distances[row] = Math.max(0, Math.min(distances[row]!, 1 - cosine));
    });
    return chosen;
  });
}

function largestAt(values: Float32Array): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at]! > values[best]!) best = at;
  return best;
}
