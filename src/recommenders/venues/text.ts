// Softmax regression on TF-IDF, started from the venues' centroids. See models/venues.md.
import definition from "../../../models/venues.json" with { type: "json" };
import { venueOf } from "../../corpus/links.js";
import { isStatement } from "../../corpus/statements.js";
import type { CorpusView } from "../../corpus/view.js";
import { denseClassifierGraph, sparseClassifierGraph } from "../../math/onnx/classifiers.js";
import { shareClassifier } from "../../math/onnx/runtime.js";
import { Random } from "../../math/random.js";
import { strongestPerRow } from "../../math/rows.js";
import { examplesOf, fitSoftmax, type DenseClassifier } from "../../math/softmax-regression.js";
import {
  heightOf,
  rowOf,
  SparseBuilder,
  takeRows,
  transpose,
  type SparseMatrix,
  type SparseVector,
} from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { centroidsOf, membershipOf } from "../membership.js";

const parameters = definition.methods.text;

const UNFITTED: DenseClassifier = { features: 0, weights: new Float32Array(), bias: new Float32Array() };

export type SavedText = { classifier: Uint8Array; features: number };

export const text: Method<SavedText> = {
  train(view) {
    const { candidates, members, works } = membershipOf(view, venueOf, parameters.recency);
    // Statements come last in a view, and so do the venues that have nothing else.
    const all = [...candidates.keys()];
    const published = all.filter((venue) => !isStatement(view.works[rowOf(members, venue).indices[0]!]!.key));
    const refines = published.length > 0 && published.length <= parameters.mostVenuesToRefine;
    const fitted = refines ? fitClassifier(view, takeRows(members, published)) : UNFITTED;
    const rest = takeRows(members, all.slice(fitted.bias.length));
    const parts =
      heightOf(rest) === 0
        ? { classifier: denseClassifierGraph(fitted), features: fitted.features }
        : { classifier: besideCentroids(fitted, view, rest), features: view.vectors.width };
    return { candidates, works, parts };
  },

  async load(parts) {
    const classifier = await openText(parts);
    return { score: ({ vector }) => classifier.classify(vector), close: classifier.close };
  },
};

/** It abstains from a vector none of whose terms it has weights for. */
export async function openText({ classifier, features }: SavedText): Promise<{
  classify: (vector: SparseVector) => Promise<Float32Array | undefined>;
  close: () => Promise<void>;
}> {
  const session = await shareClassifier(classifier);
  return {
    async classify(vector) {
      const indices = vector.indices.filter((term) => term < features);
      const values = vector.values.filter((_, at) => vector.indices[at]! < features);
      return indices.length > 0 ? session.classify({ indices, values }) : undefined;
    },
    close: () => session.close(),
  };
}

export function fitClassifier(view: CorpusView, members: SparseMatrix): DenseClassifier {
  const venues = heightOf(members);
  const features = Math.min(view.vectors.width, Math.floor(parameters.mostWeights / venues));
  const classifier = {
    features,
    weights: new Float32Array(features * venues),
    bias: new Float32Array(venues),
  };
  const { starts, indices, values } = centroidWeights(view, members);
  for (let term = 0; term < features; term++) {
    for (let at = starts[term]!; at < starts[term + 1]!; at++)
      classifier.weights[term * venues + indices[at]!] = values[at]!;
  }

  fitSoftmax(classifier, view.vectors, examplesOf(members), parameters.descent, new Random(parameters.seed));
  return classifier;
}

/** A row for each term and a column for each venue: the classifier that picks the nearest centroid. */
function centroidWeights(view: CorpusView, members: SparseMatrix): SparseMatrix {
  const weights = transpose(centroidsOf(members, view.vectors).centroids);
  return { ...weights, values: weights.values.map((value) => value * parameters.centroidScale) };
}

/** One graph for the fitted venues and, after them, those that `rest` has a row for. */
function besideCentroids(fitted: DenseClassifier, view: CorpusView, rest: SparseMatrix): Uint8Array {
  const first = fitted.bias.length;
  const centroids = strongestPerRow(centroidWeights(view, rest), parameters.mostVenuesPerTerm);
  const weights = new SparseBuilder();
  for (let term = 0; term < view.vectors.width; term++) {
    fitted.weights.subarray(term * first, (term + 1) * first).forEach((weight, venue) => {
      if (weight !== 0) weights.add(venue, weight);
    });
    const { indices, values } = rowOf(centroids, term);
    indices.forEach((venue, at) => weights.add(first + venue, values[at]!));
    weights.endRow();
  }
  const bias = new Float32Array(first + heightOf(rest));
  bias.set(fitted.bias);
  return sparseClassifierGraph(weights.finish(bias.length), bias);
}
