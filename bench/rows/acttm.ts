import parameters from "../../models/acttm.json" with { type: "json" };
import { BETA } from "../../src/math/lda.js";
import { startOf } from "../../src/recommenders/acttm/fit.js";
import { ActtmSampler } from "../../src/recommenders/acttm/sampler.js";
import type { Row } from "../comparison.js";
import { readCorpus, viewOf, writeLines } from "../corpora.js";
import { peer, run } from "../processes.js";

/** Both get the same tokens, topics, priors and warm-up, and one thread. */
export const acttm: Row = async () => {
  const { papers, shape, assignments } = startOf(
    await viewOf(readCorpus("hepth")),
    parameters.mostCommunities,
  );
  const { lda: warmUp, acttm: sweeps } = parameters.sweeps;
  const sampler = new ActtmSampler(papers, shape, assignments);
  const start = performance.now();
  for (let sweep = 0; sweep < sweeps; sweep++) {
    sampler.sweep();
    sampler.refitTrends();
  }
  const amount = (performance.now() - start) / sweeps;

  const { starts, words } = papers;
  const documents = Array.from(starts.subarray(1), (end, paper) => [...words.subarray(starts[paper], end)]);
  const job = { documents, topics: shape.topics, alpha: shape.alpha, beta: BETA, warmUp, sweeps };
  const { stdout, megabytes } = await run([...peer("lda-sweep.py"), writeLines([job])]);
  const remark = `${words.length.toLocaleString("en")} tokens, C = ${shape.communities}, K = ${shape.topics}`;
  return [
    {
      work: "One Gibbs sweep, hepth",
      unit: "ms",
      ours: { name: "ACTTM", amount, remark },
      peer: { name: "tomotopy's LDA", amount: Number(stdout), megabytes },
      target: { atMost: 1 },
    },
  ];
};
