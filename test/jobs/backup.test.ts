import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Bundles } from "../../src/bundles/bundles.js";
import { backUp, restore } from "../../src/jobs/backup.js";
import { enqueue, listJobs } from "../../src/jobs/jobs.js";
import { openSqlite } from "../../src/store/database/sqlite.js";
import { change, closeStore } from "../../src/store/store.js";
import { deleteWorks } from "../../src/store/works.js";
import { cli } from "../support/cli.js";
import { college, SOIL, trainedCollege, WORKS } from "../support/college.js";
import { placeOnTestDatabase } from "../support/postgres.js";
import { storedWorks } from "../support/repository.js";
import { scratchFile, scratchFolder, scratchStore } from "../support/scratch.js";
import { visit } from "../support/visit.js";

async function emptyFolder() {
  const data = scratchFolder();
  await placeOnTestDatabase(data);
  return data;
}

describe("a backup", () => {
  let site, file, answer;
  const venues = (service) => service.recommend("venues", SOIL);

  before(async () => {
    site = await trainedCollege();
    file = join(scratchFolder(), "site.backup");
    answer = await visit(site.data, venues);
    await enqueue(site.store, "train", {});
    // It is taken in the middle of another process's change, which it neither waits for nor sees.
    await change(site.store, async (transaction) => {
      await deleteWorks(transaction, 0, ["soil-0"]);
      assert.equal((await cli(["backup", file, "--data", site.data])).stderr, "");
    });
  });

  it("is one private file, from which a site answers at once as it did", async () => {
    assert.deepEqual(readdirSync(dirname(file)), ["site.backup"]);
    assert.equal(statSync(file).mode & 0o777, 0o600);
    const data = await emptyFolder();
    assert.equal(
      (await cli(["restore", file, "--data", data])).stdout,
      "The site is restored, with its models.\n",
    );
    await visit(data, async (service) => {
      assert.deepEqual(await venues(service), answer);
      assert.equal((await storedWorks(service.site.store)).length, WORKS.length);
      assert.equal((await listJobs(service.site.store))[0].state, "cancelled");
    });
  });

  it("replaces a site only when told to, and never one that is in use", async () => {
    await assert.rejects(restore(file, site.data, false, assert.fail), /already holds a site; add --replace/);
    await assert.rejects(restore(file, site.data, true, assert.fail), /in use/);
    assert.equal((await storedWorks(site.store)).length, WORKS.length - 1);
  });

  it("is not served with the bundles of the site that it replaces", async () => {
    const other = await trainedCollege(WORKS.toReversed());
    await other.train({ only: "related" });
    const later = await new Bundles(other.store, other.data).read(Boolean);
    await closeStore(other.store);
    await restore(file, other.data, true, assert.fail);
    await visit(other.data, async (service) => {
      assert.equal((await service.models.bundles.history()).length, 1);
      await service.models.bundles.publish(later, () => false);
      await service.refresh();
      assert.deepEqual(await venues(service), answer);
    });
  });

  it("may be the SQLite file of a site that never closed it", async () => {
    const source = scratchFolder();
    await restore(file, source, false, assert.fail);
    await deleteWorks(await scratchStore(source), 0, ["soil-1"]);
    const data = await emptyFolder();
    await cli(["restore", join(source, "scholarmatch.sqlite"), "--data", data]);
    assert.equal((await storedWorks(await scratchStore(data))).length, WORKS.length - 1);
  });

  it("replaces an SQLite file that is damaged", async () => {
    const data = dirname(scratchFile("scholarmatch.sqlite", "rot".repeat(1000)));
    await assert.rejects(restore(file, data, false, assert.fail), /--replace/);
    await restore(file, data, true, assert.fail);
    assert.deepEqual(await visit(data, venues), answer);
  });

  it("is refused if cut short, of another kind, or from a newer version", async () => {
    const whole = readFileSync(file);
    const data = await emptyFolder();
    for (const bytes of [whole.subarray(0, whole.length / 2), "id,title\n", ""]) {
      await assert.rejects(restore(scratchFile("bad", bytes), data, false), /not a whole backup/);
    }
    await assert.rejects(restore(join(data, "missing"), data, false), /no file/);
    const newer = scratchFile("newer", whole);
    const store = openSqlite(newer);
    await store.insertInto("migrations").values({ name: "999-future" }).execute();
    await closeStore(store);
    await assert.rejects(restore(newer, data, false), /newer version/);
  });

  it("replaces an earlier backup, but no other file, and never with an empty site", async () => {
    const earlier = scratchFile("earlier", readFileSync(file));
    await backUp(site.store, site.data, earlier, assert.fail);
    const notes = scratchFile("notes.txt", "Mine.");
    await assert.rejects(backUp(site.store, site.data, notes), /not an earlier backup/);
    const empty = await college([]);
    await assert.rejects(backUp(empty.store, empty.data, earlier), /no site to back up/);
  });
});
