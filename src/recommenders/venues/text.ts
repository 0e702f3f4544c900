// Softmax regression on TF-IDF, started from the venues' centroids. See models/venues.md.
import definition from "../../../models/venues.json" with { type: "json" };
import type { CorpusView } from "../../corpus/view.js";
import { denseClassifierGraph, sparseClassifierGraph } from "../../math/onnx/classifiers.js";
import { openClassifier } from "../../math/onnx/runtime.js";
import { Random } from "../../math/random.js";
import { examplesOf, fitSoftmax, type DenseClassifier } from "../../math/softmax-regression.js";
import { heightOf, rowOf, SparseBuilder, transpose, type SparseMatrix } from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import type { Method } from "../contract.js";
import { centroidsOf, membershipOf, venueOf } from "../membership.js";

const parameters = definition.methods.text;

export const text: Method<{ classifier: Uint8Array; features: number }> = {
  train(view) {
    const { candidates, members, works } = membershipOf(view, venueOf, parameters.recency);
    if (candidates.length > parameters.mostVenuesToRefine) {
      const classifier = sparseClassifierGraph(strongestPerTerm(centroidWeights(view, members)));
      return { candidates, works, parts: { classifier, features: view.vectors.width } };
    }
    const fitted = fitClassifier(view, members);
    return {
      candidates,
      works,
      parts: { classifier: denseClassifierGraph(fitted), features: fitted.features },
    };
  },

  async load({ classifier, features }) {
    const session = await openClassifier(classifier);
    return {
      async score({ vector }) {
        const indices = vector.indices.filter((term) => term < features);
        const values = vector.values.filter((_, at) => vector.indices[at]! < features);
        return indices.length > 0 ? session.classify({ indices, values }) : undefined;
      },
      close: () => session.close(),
    };
  },
};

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

function strongestPerTerm(weights: SparseMatrix): SparseMatrix {
  const kept = new SparseBuilder();
  for (let term = 0; term < heightOf(weights); term++) {
    const { indices, values } = rowOf(weights, term);
    for (const at of topK(values, parameters.mostVenuesPerTerm)) kept.add(indices[at]!, values[at]!);
    kept.endRow();
  }
  return kept.finish(weights.width);
}
