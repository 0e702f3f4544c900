// Times a sweep of ACTTM beside one of tomotopy's LDA: npx tsx bench/acttm.ts DATA_FOLDER [PYTHON]
// Both get the same tokens, topics, priors and one thread. PYTHON must have tomotopy installed.
import { execFileSync } from "node:child_process";
import parameters from "../models/acttm.json" with { type: "json" };
import { viewCorpus } from "../src/corpus/view.js";
import { BETA } from "../src/math/lda.js";
import { packagePath } from "../src/package.js";
import { startOf } from "../src/recommenders/acttm/fit.js";
import { ActtmSampler } from "../src/recommenders/acttm/sampler.js";
import { closeStore, openStore } from "../src/store/store.js";

const [data, python = "python3"] = process.argv.slice(2);
if (!data) throw new Error("Name a data folder.");

const store = await openStore(data);
const view = await viewCorpus(store, () => true);
await closeStore(store);

const { papers, shape, assignments } = startOf(view, parameters.mostCommunities);
const { lda: warmUp, acttm: sweeps } = parameters.sweeps;
const sampler = new ActtmSampler(papers, shape, assignments);
const before = { wall: performance.now(), cpu: process.cpuUsage() };
for (let sweep = 0; sweep < sweeps; sweep++) {
  sampler.sweep();
  sampler.refitTrends();
}
const { user, system } = process.cpuUsage(before.cpu);
const ours = { wall: (performance.now() - before.wall) / sweeps, cpu: (user + system) / 1000 / sweeps };

const { starts, words } = papers;
const documents = Array.from(starts.subarray(1), (end, paper) => [...words.subarray(starts[paper], end)]);
const input = JSON.stringify({
  documents,
  topics: shape.topics,
  alpha: shape.alpha,
  beta: BETA,
  warmUp,
  sweeps,
});
const theirs = JSON.parse(
  execFileSync(python, [packagePath("bench/acttm-peer.py")], { input, encoding: "utf8" }),
);

const times = ({ wall, cpu }: typeof ours): string =>
  `${wall.toFixed(0)} ms a sweep, ${cpu.toFixed(0)} ms of CPU`;
console.log(
  `${documents.length} works, ${words.length} tokens, C = ${shape.communities}, K = ${shape.topics}`,
);
console.log(`ACTTM: ${times(ours)}`);
console.log(`${theirs.name}: ${times(theirs)}`);
console.log(`Ratio: ${(ours.wall / theirs.wall).toFixed(2)}, by CPU ${(ours.cpu / theirs.cpu).toFixed(2)}`);
