// Every process has an empty data folder of its own, as it would on a machine of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createPlugin } from "../../src/index.js";
import { enqueue, outcomeOf, readJob } from "../../src/jobs/jobs.js";
import { closeStore, connect } from "../../src/store/store.js";
import { deleteWorks } from "../../src/store/works.js";
import { cli, startCli } from "../support/cli.js";
import { names, SOIL, worksIn } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { stallingRepository } from "../support/jobs.js";
import { query, scratchDatabase } from "../support/postgres.js";
import { unpackReleased } from "../support/released.js";
import { madeUpWorks } from "../support/repository.js";
import { atEnd, scratchFolder } from "../support/scratch.js";
import { ask, servingCli } from "../support/servers.js";
import { bestVenue } from "../support/visit.js";

const BEST = "Journal of Imaginary Soils";

async function startWorker(env) {
  const child = startCli(["worker", "--data", scratchFolder()], env);
  const closed = once(child, "close");
  const kill = () => (child.kill("SIGKILL"), closed);
  atEnd(kill);
  await once(child.stdout, "data");
  return { kill };
}

describe("two web processes and a worker on PostgreSQL", () => {
  let env, store, origins, worker;
  const webFolders = [];
  const onBoth = (check) => eventually(() => Promise.all(origins.map(check)));

  before(async () => {
    env = { DATABASE_URL: await scratchDatabase() };
    const file = join(scratchFolder(), "site.backup");
    await cli(["backup", file, "--data", await unpackReleased(scratchFolder())]);
    assert.equal((await cli(["restore", file, "--data", scratchFolder()], { env })).stderr, "");
    store = await connect(scratchFolder(), env.DATABASE_URL);
    atEnd(() => closeStore(store));
    webFolders.push(scratchFolder(), scratchFolder());
    const serve = (data) => servingCli(["serve", "--no-worker", "--data", data], env);
    origins = (await Promise.all(webFolders.map(serve))).map(({ origin }) => origin);
    worker = await startWorker(env);
  });

  it("serve a site that was moved from SQLite, and keep no file", async () => {
    await onBoth(async (origin) => {
      assert.equal(names(await ask(origin, "supervisors", SOIL))[0], "Marlowe-Reyes, Ines");
    });
    assert.deepEqual(
      webFolders.flatMap((folder) => readdirSync(folder)),
      [],
    );
  });

  it("finish a killed worker's job on another, whose new model reaches both", async () => {
    const { url, stalled, resume } = await stallingRepository(madeUpWorks(9));
    const id = await enqueue(store, "update", { url });
    await stalled;
    const queued = () => query(env.DATABASE_URL, "select state::text from scholarmatch_queue.job");
    assert.deepEqual(await queued(), [{ state: "active" }]);
    await startWorker(env);
    assert.equal((await readJob(store, id)).attempts, 1);
    await worker.kill();
    await eventually(async () => assert.equal((await readJob(store, id)).attempts, 2));
    resume();
    assert.match((await outcomeOf(store, id)).summary, /Trained related \(blend\) on 27 works/);
    assert.deepEqual(await queued(), []);
    await onBoth(async (origin) => {
      assert.match(names(await ask(origin, "related", { title: "Made-up study" }))[0], /Made-up study/);
    });
  });

  it("both stop showing a deleted work", async () => {
    const shows = async (origin) => worksIn(await ask(origin, "related", SOIL)).includes("soil-0");
    await onBoth(async (origin) => assert.ok(await shows(origin)));
    await deleteWorks(store, 0, ["soil-0"]);
    await onBoth(async (origin) => assert.ok(!(await shows(origin))));
  });

  it("go on when the database drops every connection in the middle of a job", async () => {
    const { url, stalled, resume } = await stallingRepository(madeUpWorks(6));
    const id = await enqueue(store, "update", { url });
    await stalled;
    const ours = "datname = current_database() and application_name = 'scholarmatch'";
    await query(env.DATABASE_URL, `select pg_terminate_backend(pid) from pg_stat_activity where ${ours}`);
    await eventually(async () => assert.equal((await readJob(store, id)).attempts, 2));
    resume();
    await outcomeOf(store, id);
    await onBoth(async (origin) => assert.equal(names(await ask(origin, "venues", SOIL))[0], BEST));
  });

  it("can be backed up while they run, and the site moved back to SQLite", async () => {
    const file = join(scratchFolder(), "site.backup");
    const data = scratchFolder();
    await cli(["backup", file, "--data", scratchFolder()], { env });
    await cli(["restore", file, "--data", data]);
    assert.equal(await bestVenue(data), BEST);
    const exported = async (options) => (await cli(["export", "works", "--data", data], options)).stdout;
    assert.equal(await exported(), await exported({ env }));
  });

  it("share one rate limit", async () => {
    await cli(["settings", "set", "rateLimit.perMinute", "1000", "--data", scratchFolder()], { env });
    const remaining = async (origin) => {
      const { headers } = await fetch(`${origin}/api/v1/recommend/venues`, { method: "POST" });
      assert.equal(headers.get("RateLimit-Limit"), "1000");
      return Number(headers.get("RateLimit-Remaining"));
    };
    await onBoth(remaining);
    const [first, second] = origins;
    await eventually(async () => {
      const before = await remaining(first);
      for (let request = 0; request < 5; request++) await remaining(second);
      assert.equal(await remaining(first), before - 6);
    }, 3);
  });
});

describe("a DATABASE_URL that may be another program's", () => {
  const schemasOf = (url) =>
    query(url, "select nspname from pg_namespace where nspname like 'scholarmatch%'");
  const works = async (data, env) => {
    const { stdout, stderr } = await cli(["status", "--json", "--data", data], { env });
    return { works: stdout && JSON.parse(stdout).works, stderr };
  };

  it("never makes a site on SQLite seem empty", async () => {
    const url = await scratchDatabase();
    const data = await unpackReleased(scratchFolder());
    const shared = await works(data, { DATABASE_URL: url });
    assert.equal(shared.works, 18);
    assert.match(shared.stderr, /DATABASE_URL holds no site/);
    assert.match(
      (await works(data, { SCHOLARMATCH_DATABASE_URL: url })).stderr,
      /database is empty; to move/,
    );
    assert.deepEqual(await schemasOf(url), []);
  });

  it("is left alone by the library, which says so when its site is empty", async () => {
    const data = scratchFolder();
    const url = await scratchDatabase();
    const logged = [];
    const logger = { warn: (line) => logged.push(line), error: assert.fail };
    process.env.DATABASE_URL = url;
    const plugin = await createPlugin({ data, logger }).finally(() => delete process.env.DATABASE_URL);
    await plugin.close();
    assert.match(logged.join(), /set SCHOLARMATCH_DATABASE_URL/);
    assert.ok(existsSync(join(data, "scholarmatch.sqlite")));
    assert.deepEqual(await schemasOf(url), []);
  });

  it("keeps its own tables, whatever their names, while several processes set ours up", async () => {
    const env = { DATABASE_URL: await scratchDatabase() };
    await query(env.DATABASE_URL, "create table works as select 'theirs' as title");
    const runs = await Promise.all([1, 2, 3].map(() => works(scratchFolder(), env)));
    assert.deepEqual(runs, Array(3).fill({ works: 0, stderr: "" }));
    assert.deepEqual(await query(env.DATABASE_URL, "select * from works"), [{ title: "theirs" }]);
  });

  it("is named as the cause when it cannot be opened, without its password", async () => {
    const url = `${(await scratchDatabase()).replace("@", ":secret@")}_missing`;
    const { stderr } = await works(scratchFolder(), { DATABASE_URL: url });
    assert.match(stderr, /PostgreSQL database cannot be opened .*does not exist/);
    assert.doesNotMatch(stderr, /secret/);
  });
});
