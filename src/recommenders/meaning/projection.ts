// Within-class covariance normalisation, learned from the site's own pairs. See models/encoder.md.
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import definition from "../../../models/encoder.json" with { type: "json" };
import { indexBy } from "../../collections.js";
import { rowsByKey, type CorpusView, type Embeddings } from "../../corpus/view.js";
import { addTo, transposed, unit } from "../../math/dense.js";
import { product } from "../../math/onnx/products.js";
import { Random } from "../../math/random.js";
import { meanOf } from "../../math/statistics.js";
import { advisorsOf, venueOf } from "../membership.js";

const { shrinkage, mostPairs, mostValues, leastDimensions } = definition.projection;

export interface Projection {
  /** The mean of the site's embeddings, which is taken from each. */
  centre: Float32Array;
  /** A row for each of the encoder's dimensions. */
  matrix: Float32Array;
}

/** Plays down the directions in which works that belong together differ. A very large site keeps only the best. */
export async function learnProjection(
  view: CorpusView,
  { dimensions, ofWork }: Embeddings,
): Promise<Projection> {
  const random = new Random(1);
  const vectorOf = (key: number): Float32Array => unit(ofWork(key));
  const sample = random
    .shuffle(view.works.map(({ key }) => key))
    .slice(0, mostPairs)
    .map(vectorOf);
  const centre = new Float32Array(dimensions);
  for (const vector of sample) addTo(centre, vector, 1 / sample.length);

  const pairs = pairsIn(view).flatMap((kind, _, kinds) =>
    random.shuffle(kind).slice(0, mostPairs / kinds.length),
  );
  const differences = pairs.map(([a, b]) => difference(vectorOf(a), vectorOf(b)));
  // Fewer pairs than dimensions say little of most directions.
  const whitening =
    pairs.length < dimensions ? Matrix.eye(dimensions) : whitener(await covarianceOf(differences));

  const kept = Math.max(leastDimensions, Math.floor(mostValues / view.works.length));
  if (kept >= dimensions) return { centre, matrix: Float32Array.from(whitening.to1DArray()) };
  const spread = await covarianceOf(sample.map((vector) => difference(vector, centre)));
  const { eigenvectorMatrix } = eigenOf(whitening.transpose().mmul(spread).mmul(whitening));
  const widest = eigenvectorMatrix.subMatrix(0, dimensions - 1, dimensions - kept, dimensions - 1);
  return { centre, matrix: Float32Array.from(whitening.mmul(widest).to1DArray()) };
}

/** The keys of works with the same advisor, in the same venue, and of which one cites the other. */
function pairsIn(view: CorpusView): [number, number][][] {
  const sharing = [advisorsOf, venueOf].map((named) =>
    [...indexBy(view.works, ({ links }) => named(links)).values()].flatMap((works) =>
      works.slice(1).map(({ key }, at): [number, number] => [key, works[at]!.key]),
    ),
  );
  const citing = view.works.flatMap(({ key, links }) =>
    links.cites.filter((cited) => rowsByKey(view).has(cited)).map((cited): [number, number] => [key, cited]),
  );
  return [...sharing, citing].filter((kind) => kind.length > 0);
}

function difference(a: Float32Array, b: Float32Array): Float32Array {
  const result = a.slice();
  addTo(result, b, -1);
  return result;
}

async function covarianceOf(vectors: Float32Array[]): Promise<Matrix> {
  const width = vectors[0]!.length;
  const rows = new Float32Array(vectors.length * width);
  vectors.forEach((vector, row) => rows.set(vector, row * width));
  const sums = await product(transposed(rows, width), rows, vectors.length);
  return Matrix.from1DArray(width, width, sums).div(vectors.length);
}

function whitener(covariance: Matrix): Matrix {
  const { realEigenvalues, eigenvectorMatrix } = eigenOf(covariance);
  const floor = shrinkage * meanOf(realEigenvalues) || 1;
  return eigenvectorMatrix.divRowVector(realEigenvalues.map((variance) => Math.sqrt(variance + floor)));
}

/** In rising order of eigenvalue. */
function eigenOf(symmetric: Matrix): EigenvalueDecomposition {
  return new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
}
