import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { enqueue, outcomeOf, readJob } from "../../src/jobs/jobs.js";
import { fromLines, startCli } from "../support/cli.js";
import { names, SOIL, STARS, trainedCollege } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { stallingRepository } from "../support/jobs.js";
import { madeUpWorks, startRepository } from "../support/repository.js";
import { ask, servingCli, whenReady } from "../support/servers.js";

const CLIENTS = 50;
const MOST_REQUESTS = 50_000;

describe("a server", () => {
  it("fails none of 50 clients during a harvest, a training and a swap", async () => {
    const site = await trainedCollege();
    const { origin, stop } = await servingCli(["serve", "--data", site.data], {
      SCHOLARMATCH_RATE_LIMIT_PER_MINUTE: "1000000",
    });
    const { url } = await startRepository({ works: madeUpWorks(30) });
    const isSwapped = async () =>
      (await ask(origin, "related", { title: "Made-up study" })).results.length > 0;
    assert.equal(await isSwapped(), false);

    let left = MOST_REQUESTS;
    const client = async (_, at) => {
      const [task, query, best] =
        at % 2 ? ["venues", SOIL, "Journal of Imaginary Soils"] : ["supervisors", STARS, "Okonkwo, Theo"];
      while (left-- > 0) {
        assert.equal(names(await ask(origin, task, query))[0], best);
        await setTimeout(50);
      }
    };
    const update = async () => {
      await outcomeOf(site.store, await enqueue(site.store, "update", { url }));
      await eventually(async () => assert.ok(await isSwapped()));
      assert.ok(left > 0, "The clients stopped before the swap.");
    };
    await Promise.all([update().finally(() => (left = 0)), ...Array.from({ length: CLIENTS }, client)]);
    assert.equal(await stop(), 0);
  });

  it("on SIGTERM finishes the request under way, puts its job back, and has logged only JSON", async () => {
    const site = await trainedCollege();
    const child = startCli(["serve", "--port", "0", "--data", site.data]);
    const { origin, stop, printed } = await whenReady(child);
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk));
    const { url, stalled } = await stallingRepository();
    const id = await enqueue(site.store, "update", { url });
    await stalled;

    const headers = { "Content-Type": "application/json", Expect: "100-continue" };
    const slow = request(`${origin}/api/v1/recommend/venues`, { method: "POST", headers });
    await once(slow, "continue");
    const stopped = stop();
    await eventually(() => assert.match(printed(), /Stopping/));
    const [response] = await once(slow.end(JSON.stringify(SOIL)), "response");
    assert.equal(names(await json(response))[0], "Journal of Imaginary Soils");
    assert.equal(await stopped, 0);
    assert.equal((await readJob(site.store, id)).state, "queued");
    assert.equal(fromLines(log).find(({ msg }) => msg === "Job started").job, id);
  });
});
