// The submission recommender of Cuong et al. (2020), section 3.2.1. See models/venues.md.
import definition from "../../../models/venues.json" with { type: "json" };
import { venueOf } from "../../corpus/links.js";
import { perceptronGraph } from "../../math/onnx/classifiers.js";
import { openClassifier } from "../../math/onnx/runtime.js";
import { fitPerceptron, randomPerceptron, type Perceptron } from "../../math/perceptron.js";
import { Random } from "../../math/random.js";
import { examplesOf } from "../../math/softmax-regression.js";
import { heightOf, rowOf, type SparseMatrix, type SparseVector } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { membershipOf } from "../membership.js";
import { ManuscriptFeatures, type Vocabulary } from "./manuscript-features.js";

const parameters = definition.methods.mlp;

export const mlp: Method<Vocabulary & { classifier: Uint8Array }> = {
  async train(view) {
    const { candidates, members, works } = membershipOf(view, venueOf, parameters.recency);
    const { features, vectors } = await ManuscriptFeatures.learn(view, members, parameters.vocabulary);
    const network = fitNetwork(members, features.width, (row) => rowOf(vectors, row));
    return { candidates, works, parts: { ...features.vocabulary, classifier: perceptronGraph(network) } };
  },

  async load({ classifier, ...vocabulary }) {
    const features = new ManuscriptFeatures(vocabulary);
    const session = await openClassifier(classifier);
    return {
      score({ given: { text }, index }) {
        const vector = text && features.vectorOf(text, index);
        return vector?.indices.length ? session.classify(vector) : undefined;
      },
      close: () => session.close(),
    };
  },
};

/** The paper's network, for venues with these works and a vector of `features` for each work. */
export function fitNetwork(
  members: SparseMatrix,
  features: number,
  vectorOf: (row: number) => SparseVector,
  descent = parameters.descent,
): Perceptron {
  const random = new Random(parameters.seed);
  const shape = { features, units: parameters.hiddenUnits, classes: heightOf(members) };
  const network = randomPerceptron(shape, random);
  fitPerceptron(network, vectorOf, examplesOf(members), descent, random);
  return network;
}
