// The deep variant of Cuong et al. (2020): an embedding beside the hand-made features. See models/encoder.md.
import encoder from "../../../models/encoder.json" with { type: "json" };
import definition from "../../../models/venues.json" with { type: "json" };
import { venueOf } from "../../corpus/links.js";
import { perceptronGraph } from "../../math/onnx/classifiers.js";
import { openClassifier } from "../../math/onnx/runtime.js";
import { Random } from "../../math/random.js";
import { rowOf, type SparseVector } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { withoutEncoder } from "../meaning/signals.js";
import { spaceOf } from "../meaning/space.js";
import { membershipOf } from "../membership.js";
import { ManuscriptFeatures, type Vocabulary } from "./manuscript-features.js";
import { fitNetwork } from "./mlp.js";

const { recency, vocabulary } = definition.methods.mlp;
const { embeddingScale, shareWithoutEmbedding } = encoder.deep;

export const deep: Method<Vocabulary & { classifier: Uint8Array }> = {
  obstacle: withoutEncoder,

  async train(view) {
    const { candidates, members, works } = membershipOf(view, venueOf, recency);
    const { features, vectors } = await ManuscriptFeatures.learn(view, members, vocabulary);
    const space = (await spaceOf(view))!;
    const random = new Random(1);
    const network = fitNetwork(members, features.width + space.dimensions, (row) =>
      // Steps on words alone keep it able to answer when the encoder is not to be had.
      random.next() < shareWithoutEmbedding
        ? rowOf(vectors, row)
        : joined(rowOf(vectors, row), features.width, space.pointOf(row)),
    );
    return { candidates, works, parts: { ...features.vocabulary, classifier: perceptronGraph(network) } };
  },

  async load({ classifier, ...saved }) {
    const features = new ManuscriptFeatures(saved);
    const session = await openClassifier(classifier);
    return {
      async score(question) {
        if (!question.given.text) return undefined;
        const words = features.vectorOf(question.given.text, question.index);
        const meaning = await question.interpret();
        const vector = meaning ? joined(words, features.width, meaning.point) : words;
        return vector.indices.length > 0 ? session.classify(vector) : undefined;
      },
      close: () => session.close(),
    };
  },
};

/** The wide features, and after all `width` of them the point's dimensions. */
function joined(wide: SparseVector, width: number, point: Float32Array): SparseVector {
  const length = wide.indices.length + point.length;
  const [indices, values] = [new Int32Array(length), new Float32Array(length)];
  indices.set(wide.indices);
  values.set(wide.values);
  for (let dimension = 0, at = wide.indices.length; at < length; dimension++, at++) {
    indices[at] = width + dimension;
    values[at] = embeddingScale * point[dimension]!;
  }
  return { indices, values };
}
