// The time to search the embeddings of a large site. They are random, which costs the same as real ones.
//   npx tsx bench/encoder-search.ts [WORKS]
import { unit } from "../src/math/dense.js";
import { Random } from "../src/math/random.js";
import { spaceOf } from "../src/recommenders/meaning/space.js";

const DIMENSIONS = 384;
const QUERIES = 50;
const works = Number(process.argv[2] ?? 600_000);
const random = new Random(1);
const noise = Int8Array.from({ length: works + DIMENSIONS }, () => random.below(255) - 127);
const ofWork = (key) => noise.subarray(key, key + DIMENSIONS);

async function timed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

const [space, building] = await timed(() =>
  spaceOf({
    works: Array.from({ length: works }, (_, key) => ({ key })),
    embeddings: { encoder: "random", dimensions: DIMENSIONS, ofWork, ofText: async () => unit(ofWork(0)) },
  }),
);
const [, searching] = await timed(async () => {
  for (let query = 0; query < QUERIES; query++) await space.cosines(await space.place([unit(ofWork(query))]));
});
console.log(`${works} works in ${space.dimensions} dimensions take ${space.saved.levels.length / 1e6} MB`);
console.log(
  `CPU time: ${(building / 1000).toFixed(1)} s to build, ${(searching / QUERIES).toFixed(1)} ms a search`,
);
