// See models/encoder.md, also for why nothing is learned here from the site's pairs.
import definition from "../../../models/encoder.json" with { type: "json" };
import type { CorpusView, Embeddings } from "../../corpus/view.js";
import { addTo, stacked, transposed, unit } from "../../math/dense.js";
import { product } from "../../math/onnx/products.js";
import { Random } from "../../math/random.js";

const SAMPLE = 10_000;

export type Projection = {
  /** The mean of the site's embeddings. Taking it from each leaves what tells its works apart. */
  centre: Float32Array;
  /** A row for each of the encoder's dimensions, and a column for each that is kept. */
  matrix: Float32Array;
};

/** A site too large to search every dimension quickly keeps the principal components. */
export async function projectionOf(
  { works }: CorpusView,
  { dimensions, ofWork }: Embeddings,
): Promise<Projection> {
  const { EigenvalueDecomposition, Matrix } = await import("ml-matrix");
  const keys = new Random(1).shuffle(works.map(({ key }) => key)).slice(0, SAMPLE);
  const sample = keys.map((key) => unit(ofWork(key)));
  const centre = new Float32Array(dimensions);
  for (const vector of sample) addTo(centre, vector, 1 / sample.length);

  const { mostValues, leastDimensions } = definition.search;
  const kept = Math.max(leastDimensions, Math.floor(mostValues / works.length));
  if (kept >= dimensions) return { centre, matrix: Float32Array.from(Matrix.eye(dimensions).to1DArray()) };

  for (const vector of sample) addTo(vector, centre, -1);
  const rows = stacked(sample, dimensions);
  const scatter = await product(transposed(rows, dimensions), rows, sample.length);
  const { eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(dimensions, dimensions, scatter),
    { assumeSymmetric: true },
  );
  // Its columns are in rising order of variance.
  const principal = eigenvectorMatrix.subMatrix(0, dimensions - 1, dimensions - kept, dimensions - 1);
  return { centre, matrix: Float32Array.from(principal.to1DArray()) };
}
