import type { Row } from "../comparison.js";
import { measurePeer, measureProduct } from "../corpora.js";

const TARGETS = { text: 0.5, blend: 1.5 };

export const training: Row = async () => {
  const fastText = await measurePeer(["venues", "acm", 2019], "fast_text");
  const comparisons = [];
  for (const [method, atMost] of Object.entries(TARGETS)) {
    const { train_s, import_s, trainMegabytes, mrr } = await measureProduct(["venues", "acm", 2019], method);
    comparisons.push({
      work: `Training venues (${method}), acm`,
      unit: "s" as const,
      ours: {
        name: method,
        amount: train_s,
        megabytes: trainMegabytes,
        remark: `MRR ${mrr}; import ${import_s.toFixed(1)} s`,
      },
      peer: {
        name: "fastText",
        amount: fastText.train_s,
        megabytes: fastText.trainMegabytes,
        remark: `MRR ${fastText.mrr}`,
      },
      target: { atMost },
      isAccurateEnough: mrr > fastText.mrr,
    });
  }
  return comparisons;
};
