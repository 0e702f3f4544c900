import { join } from "node:path";
import { Pool } from "undici";
import type { Row, Side } from "../comparison.js";
import { imported, readCorpus, writeLines } from "../corpora.js";
import {
  peer,
  PYTHON,
  run,
  SCHOLARMATCH,
  scratchFolder,
  serving,
  withServer,
  type Server,
} from "../processes.js";

const CLIENTS = 8;
const SECONDS = { warmUp: 10, counted: 10 };

async function throughput(
  name: string,
  server: Server,
  path: string,
  type: string,
  bodies: string[],
): Promise<Side> {
  const pool = new Pool(server.origin, { connections: CLIENTS });
  let sent = 0;
  const askFor = async (seconds: number): Promise<number> => {
    const [start, before] = [performance.now(), sent];
    const client = async (): Promise<void> => {
      while (performance.now() - start < seconds * 1000) {
        const body = bodies[sent++ % bodies.length];
        const response = await pool.request({
          path,
          method: "POST",
          headers: { "content-type": type },
          body,
        });
        const answer = await response.body.text();
        if (response.statusCode !== 200) throw new Error(`${name} answered ${answer}`);
      }
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    return ((sent - before) * 1000) / (performance.now() - start);
  };
  await askFor(SECONDS.warmUp);
  const amount = await askFor(SECONDS.counted);
  await pool.close();
  return { name, amount, megabytes: server.megabytes() };
}

/** One process each, trained on acm before 2019 and asked about later papers. Annif trains for about five minutes. */
export const annif: Row = async () => {
  const works = readCorpus("acm").filter(({ venue }) => venue);
  const past = works.filter(({ year }) => year! < 2019);
  const drafts = works.filter(({ year, abstract }) => year! >= 2019 && abstract);

  const data = await imported(past);
  await run([...SCHOLARMATCH, "train", "--only", "venues", "--data", data]);
  const queries = drafts.map(({ title, abstract }) => JSON.stringify({ title, abstract }));
  const ours = await serving(data, (server) =>
    throughput("blend", server, "/api/v1/recommend/venues", "application/json", queries),
  );

  const project = scratchFolder();
  const env = {
    NLTK_DATA: project,
    ANNIF_PROJECTS: join(project, "projects.cfg"),
    ANNIF_DATADIR: join(project, "data"),
    ANNIF_CONFIG: "annif.default_config.ProductionConfig",
  };
  await run([...peer("annif-project.py"), project, writeLines(past)], env);
  const forms = drafts.map(
    ({ title, abstract }) => `${new URLSearchParams({ text: `${title} ${abstract}` })}`,
  );
  const uvicorn = [
    ...PYTHON,
    "-m",
    "uvicorn",
    "--factory",
    "annif:create_cx_app",
    "--no-access-log",
    "--port",
  ];
  const theirs = await withServer(
    (port) => [...uvicorn, `${port}`],
    { readyPath: "/v1/projects", env },
    (server) =>
      throughput(
        "Annif, svc",
        server,
        "/v1/projects/venues/suggest",
        "application/x-www-form-urlencoded",
        forms,
      ),
  );
  return [
    { work: "Venue answers over HTTP, acm", unit: "a second", ours, peer: theirs, target: { atLeast: 5 } },
  ];
};
