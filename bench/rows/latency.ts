import { packagePath } from "../../src/common/package.js";
import type { Work } from "../../src/corpus/work.js";
import type { TaskName } from "../../src/recommenders/tasks.js";
import type { Comparison, Row } from "../comparison.js";
import { imported, readCorpus, writeLines } from "../corpora.js";
import { peer, run, SCHOLARMATCH, serving, withServer } from "../processes.js";

const WORKS = 60_000;
const QUERIES = 1000;

const draftOf = ({ title, abstract, keywords }: Work): object => ({ title, abstract, keywords });

async function timesOf(address: string, queries: object[]): Promise<{ median: number; p95: number }> {
  return JSON.parse((await run([...peer("latency.py"), address, writeLines(queries)])).stdout);
}

/** Every task on one site: the theses of fsu, and as many of acm's papers as make up the number. */
export const latency: Row = async () => {
  const [theses, papers] = [readCorpus("fsu"), readCorpus("acm").filter(({ abstract }) => abstract)];
  const [proposals, drafts] = [theses.splice(0, QUERIES), papers.splice(0, QUERIES)];
  const known = papers.slice(0, WORKS - theses.length);
  const data = await imported([...theses, ...known]);
  await run([...SCHOLARMATCH, "train", "--data", data]);

  const some = known.filter((_, at) => at % 50 === 0).slice(0, QUERIES);
  const readers = some.map((_, at) => ({ history: known.slice(at * 50, at * 50 + 20).map(({ id }) => id) }));
  const queries: Record<TaskName, object[]> = {
    venues: drafts.map((work) => ({ ...draftOf(work), authors: work.authors })),
    "author-venues": some.map(({ authors }) => ({ author: authors?.[0] })),
    supervisors: proposals.map(draftOf),
    related: some.map(({ id }) => ({ work: id })),
    papers: readers,
    authors: readers,
  };
  const bareRoute = (port: number): string[] => [
    process.execPath,
    packagePath("bench/peers/bare-route.js"),
    `${port}`,
  ];
  return withServer(bareRoute, { readyPath: "/" }, (bare) =>
    serving(data, async (server) => {
      const comparisons: Comparison[] = [];
      for (const [task, asked] of Object.entries(queries)) {
        const least = await timesOf(bare.origin, asked);
        const { median, p95 } = await timesOf(`${server.origin}/api/v1/recommend/${task}`, asked);
        const remark = `95th percentile ${p95.toFixed(1)} ms; ready in ${server.secondsToReady.toFixed(1)} s`;
        comparisons.push({
          work: `An answer over HTTP, ${task}`,
          unit: "ms",
          ours: { name: "blend", amount: median, megabytes: server.megabytes(), remark },
          peer: { name: "a bare route", amount: least.median, megabytes: bare.megabytes() },
          target: { atMost: 5 },
        });
      }
      return comparisons;
    }),
  );
};
