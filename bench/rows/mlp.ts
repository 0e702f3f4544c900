import { writeFileSync } from "node:fs";
import { join } from "node:path";
import definition from "../../models/venues.json" with { type: "json" };
import { greatest } from "../../src/common/collections.js";
import { foldAt } from "../../src/corpus/folds.js";
import { venueOf } from "../../src/corpus/links.js";
import { perceptronGraph } from "../../src/math/onnx/classifiers.js";
import { openClassifier } from "../../src/math/onnx/runtime.js";
import { examplesOf } from "../../src/math/softmax-regression.js";
import { rowOf, SparseBuilder, type SparseVector } from "../../src/math/sparse.js";
import { meanOf } from "../../src/math/statistics.js";
import { membershipOf } from "../../src/recommenders/membership.js";
import { ManuscriptFeatures } from "../../src/recommenders/venues/manuscript-features.js";
import { fitNetwork } from "../../src/recommenders/venues/mlp.js";
import type { Row } from "../comparison.js";
import { parseLines, readCorpus, viewOf } from "../corpora.js";
import { peer, run, scratchFolder } from "../processes.js";

const { recency, vocabulary } = definition.methods.mlp;
const MOST_EPOCHS = 3;

interface Labelled {
  vector: SparseVector;
  label: number;
}

function save(examples: Labelled[], folder: string, part: string): void {
  const matrix = new SparseBuilder();
  for (const { vector } of examples) {
    vector.indices.forEach((feature, at) => matrix.add(feature, vector.values[at]!));
    matrix.endRow();
  }
  const { starts, indices, values } = matrix.finish(0);
  const labels = Int32Array.from(examples, ({ label }) => label);
  for (const [name, numbers] of Object.entries({ starts, indices, values, labels }))
    writeFileSync(join(folder, `${part}.${name}`), numbers);
}

/** The fit alone, on both sides, with the features made beforehand. The peer is timed up to its best epoch. */
export const mlp: Row = async () => {
  const { past, later } = foldAt(await viewOf(readCorpus("acm")), 2019);
  const { candidates, members } = membershipOf(past, venueOf, recency);
  const { features, vectors } = await ManuscriptFeatures.learn(past, members, vocabulary);
  const asked: Labelled[] = [];
  for (const { key, links } of later) {
    const [text, label] = [(await past.archive.text(key))!, candidates.indexOf(links.venue ?? -1)];
    if (text.abstract && label >= 0) asked.push({ vector: features.vectorOf(text, past.index), label });
  }

  const start = performance.now();
  const network = fitNetwork(members, features.width, (row) => rowOf(vectors, row));
  const seconds = (performance.now() - start) / 1000;
  const classifier = await openClassifier(perceptronGraph(network));
  const reciprocalRanks = [];
  for (const { vector, label } of asked) {
    const scores = await classifier.classify(vector);
    reciprocalRanks.push(1 / scores.filter((score) => score >= scores[label]!).length);
  }
  const mrr = meanOf(reciprocalRanks);

  const folder = scratchFolder();
  const known = examplesOf(members).map(({ row, label }) => ({ vector: rowOf(vectors, row), label }));
  save(known, folder, "past");
  save(asked, folder, "later");
  const { stdout, megabytes } = await run([
    ...peer("perceptron.py"),
    folder,
    `${features.width}`,
    `${MOST_EPOCHS}`,
  ]);
  const best = greatest(parseLines<{ seconds: number; mrr: number }>(stdout), (epoch) => epoch.mrr);
  return [
    {
      work: "Fitting mlp, acm",
      unit: "s",
      ours: { name: "mlp", amount: seconds, remark: `MRR ${mrr.toFixed(3)}` },
      peer: { name: "scikit-learn", amount: best.seconds, megabytes, remark: `MRR ${best.mrr.toFixed(3)}` },
      target: { atMost: 1 / 3 },
      isAccurateEnough: mrr >= best.mrr,
    },
  ];
};
