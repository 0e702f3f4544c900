import assert from "node:assert/strict";
import { authenticate } from "../../src/accounts/accounts.js";
import { acceptToken } from "../../src/accounts/tokens.js";
import { listChanges } from "../../src/store/console/change-log.js";
import { cli } from "../support/cli.js";
import { scratchFolder, scratchStore } from "../support/scratch.js";

describe("user and token", () => {
  let store, run;
  before(async () => {
    const data = scratchFolder();
    store = await scratchStore(data);
    run = (args, input) => cli([...args, "--data", data], { input });
  });

  it("add an account with a piped password, reset it and remove it", async () => {
    assert.match((await run(["user", "add", "olu"])).stderr, /No password came on standard input/);
    await run(["user", "add", "Olu", "--role", "office"], "a password from a pipe\r\n");
    assert.equal((await authenticate(store, "olu", "a password from a pipe", "a")).role, "office");
    assert.match((await run(["user", "list"])).stdout, /olu +office/);

    const { stdout } = await run(["user", "password", "olu", "--generate"]);
    assert.ok(await authenticate(store, "olu", stdout.trim(), "a"));
    await run(["user", "remove", "olu"]);
    assert.equal(await authenticate(store, "olu", stdout.trim(), "a"), undefined);
    assert.deepEqual(
      (await listChanges(store)).map(({ who }) => who),
      Array(3).fill("command line"),
    );
  });

  it("make and revoke a token", async () => {
    const token = (await run(["token", "add", "portal"])).stdout.trim();
    assert.equal(await acceptToken(store, token), true);
    await run(["token", "revoke", "portal"]);
    assert.equal(await acceptToken(store, token), false);
  });
});
