import assert from "node:assert/strict";
import { once } from "node:events";
import { cli, startCli } from "../support/cli.js";
import { eventually } from "../support/eventually.js";
import { deadAddress, harvested, madeUpWorks, startRepository, storedWorks } from "../support/repository.js";
import { scratchFolder, scratchStore } from "../support/scratch.js";

describe("scholarmatch harvest and sources", () => {
  it("harvests, lists, fails for the one source that is down, and removes", async () => {
    const data = ["--data", scratchFolder()];
    const [first, second] = [await startRepository(), await startRepository()];
    assert.deepEqual(await cli(["harvest", first.origin, ...data]), {
      status: 0,
      stdout: `Made-up Repository (${first.url}, dim): 9 added, 0 updated, 0 deleted, 0 unchanged.\n`,
      stderr: "Harvesting Made-up Repository: 3 of 9 records\n",
    });
    await cli(["harvest", second.url, "--set", "even", "--format", "oai_dc", ...data]);

    first.server.close().closeAllConnections();
    const { status, stdout, stderr } = await cli(["harvest", "--full", ...data]);
    assert.equal(status, 1);
    assert.match(
      stdout,
      /incomplete\.\n.*set even, oai_dc\): 0 added, 0 updated, 0 deleted, 4 unchanged\.\n$/,
    );
    assert.match(stderr, /cannot be reached.*\n1 of 2 sources could not be harvested/);
    assert.match(
      (await cli(["sources", ...data])).stdout,
      /\n1 .* dspace +dim +9 .*\n2 .*\n.*source 1 is incomplete/,
    );
    assert.match(
      (await cli(["sources", "remove", "1", ...data])).stdout,
      /^Removed source 1 .* its 9 works\.\n$/,
    );
  });

  it("fails with one sentence for an address that cannot be reached", async () => {
    const { status, stdout, stderr } = await cli(["harvest", await deadAddress(), "--data", scratchFolder()]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /^http:\S+ cannot be reached \(the connection was refused\); check [^\n]+\.\n$/);
  });

  it("ends as a clean harvest does after being killed again and again", async () => {
    const { repository, works } = await harvested({ works: madeUpWorks(30) });
    const data = scratchFolder();
    const store = await scratchStore(data);
    const command = ["harvest", repository.url, "--data", data];
    // A page is asked for just before the one ahead of it is stored, so these strike around that write.
    for (const [moment, delay] of [
      [({ page }) => page === 2, 0],
      [({ page }) => page === 5, 4],
      [({ verb }) => verb === "ListIdentifiers", 2],
    ]) {
      const child = startCli(command);
      let doomed = false;
      repository.fault = async (asked) => {
        // Only a harvest that has stored something is resumed, and then compares identifiers.
        if (asked.page === 5) await eventually(async () => assert.ok((await storedWorks(store)).length > 0));
        if (!doomed && moment(asked)) doomed = setTimeout(() => child.kill("SIGKILL"), delay);
        return doomed;
      };
      assert.deepEqual(await once(child, "close"), [null, "SIGKILL"]);
    }
    repository.fault = undefined;
    assert.equal((await cli(command)).status, 0);
    assert.deepEqual(await storedWorks(store), await works());
  });
});
