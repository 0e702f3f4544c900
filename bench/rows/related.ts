import type { Row, Side } from "../comparison.js";
import { measurePeer, measureProduct, type Measured } from "../corpora.js";

const sideOf = (name: string, { answer_s, train_s, answerMegabytes, ndcg10 }: Measured): Side => ({
  name,
  amount: answer_s,
  megabytes: answerMegabytes,
  remark: `nDCG@10 ${ndcg10}; training ${train_s.toFixed(1)} s`,
});

/** Our time is the whole command's, with start-up, loading, evidence and printing. The peer's is ranking alone. */
export const related: Row = async () => {
  const bm25 = await measurePeer(["related", "hepth", 2002], "bm25");
  const ours = await measureProduct(["related", "hepth", 2002], "blend");
  return [
    {
      work: "A batch of related works, hepth",
      unit: "s",
      ours: sideOf("blend", ours),
      peer: sideOf("BM25", bm25),
      target: { atMost: 0.5 },
    },
  ];
};
