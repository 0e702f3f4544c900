import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { migrate } from "../../src/store/database/migrate.js";
import { openSqlite } from "../../src/store/database/sqlite.js";
import { currentRevision, openStore } from "../../src/store/store.js";
import {
  deleteWorks,
  readWorkChanges,
  readWorks,
  saveWorks,
  saveWorksAtOnce,
} from "../../src/store/works.js";
import { cli } from "../support/cli.js";
import { scratchFile, scratchFolder, scratchStore } from "../support/scratch.js";

const prepared = (id, title = id) => ({
  id,
  title,
  authors: ["Made, Up"],
  textLanguages: [["en"]],
  digest: title,
});

async function all(store) {
  const works = [];
  for await (const page of readWorks(store, ["id", "title", "authors"])) works.push(...page);
  return works;
}

describe("the store", () => {
  it("keeps a work's key through an update, a deletion and a return", async () => {
    const store = await scratchStore();
    await saveWorks(store, 1, [prepared("a"), prepared("b")]);
    const [{ key }] = await all(store);
    await saveWorks(store, 1, [prepared("a", "Revised")]);
    assert.equal(await deleteWorks(store, 1, ["a", "never stored"]), 1);
    assert.deepEqual(
      (await all(store)).map(({ id }) => id),
      ["b"],
    );
    await saveWorks(store, 1, [prepared("a", "Back")]);
    assert.deepEqual((await all(store))[0], { key, id: "a", title: "Back", authors: ["Made, Up"] });
  });

  it("keeps apart the works of two sources that use the same id", async () => {
    const store = await scratchStore();
    for (const source of [1, 2]) await saveWorks(store, source, [prepared("a")]);
    await deleteWorks(store, 1, ["a"]);
    assert.equal((await all(store)).length, 1);
  });

  it("tells what changed after a revision", async () => {
    const store = await scratchStore();
    await saveWorks(
      store,
      1,
      ["a", "b", "c"].map((id) => prepared(id)),
    );
    const revision = await currentRevision(store);
    await saveWorks(store, 1, [prepared("b", "Revised")]);
    await deleteWorks(store, 1, ["c"]);
    assert.deepEqual(await readWorkChanges(store, ["title"], revision), {
      saved: [{ key: 2, title: "Revised" }],
      deleted: [3],
    });
  });

  it("saves all staged works or none", async () => {
    const store = await scratchStore();
    const many = Array.from({ length: 4500 }, (_, at) => prepared(`w${at}`));
    const failing = saveWorksAtOnce(store, 0, async (_, stage) => {
      await stage(many);
      throw new Error("bad line");
    });
    await assert.rejects(failing, /bad line/);
    assert.equal((await all(store)).length, 0);
    await saveWorksAtOnce(store, 0, (_, stage) => stage(many));
    assert.equal((await all(store)).length, 4500);
  });

  it("names a data folder that cannot be opened", async () => {
    await assert.rejects(openStore(scratchFile("plain", "")), /data folder .*plain cannot be opened/);
  });
});

describe("migrations", () => {
  it("leave nothing behind when one fails", async () => {
    const folder = scratchFolder();
    const creating = (table) => `await db.schema.createTable("${table}").addColumn("x", "text").execute();`;
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    writeFileSync(join(folder, "001-good.js"), `export async function up(db) { ${creating("first")} }`);
    writeFileSync(
      join(folder, "002-bad.js"),
      `export async function up(db) { ${creating("second")} throw new Error("midway"); }`,
    );
    const store = openSqlite(join(folder, "test.sqlite"));
    await assert.rejects(migrate(store, folder), /midway/);
    assert.deepEqual(
      (await store.introspection.getTables()).map(({ name }) => name),
      ["migrations"],
    );
    await store.destroy();
  });

  it("run once when several processes open a new folder together", async () => {
    const data = scratchFolder();
    const runs = await Promise.all(
      [1, 2, 3, 4].map(() => cli(["settings", "get", "site.name", "--data", data])),
    );
    assert.deepEqual(
      runs.map(({ stdout, stderr }) => stdout + stderr),
      Array(4).fill('""\n'),
    );
  });

  it("refuse a store from a newer version", async () => {
    const data = scratchFolder();
    await (await scratchStore(data)).insertInto("migrations").values({ name: "999-future" }).execute();
    await assert.rejects(openStore(data), /newer version/);
  });
});
