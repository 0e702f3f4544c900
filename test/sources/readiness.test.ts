import assert from "node:assert/strict";
import { CompiledQuery } from "kysely";
import { prepareChanges } from "../../src/sources/prepare.js";
import { assessReadiness } from "../../src/sources/readiness.js";
import { saveSource } from "../../src/store/sources.js";
import { closeStore, connect } from "../../src/store/store.js";
import { deleteWorks, FILES, saveWorks } from "../../src/store/works.js";
import { scratchFolder, scratchStore } from "../support/scratch.js";

/** Reports on made-up works, from a source of this kind or else from files. A work called "gone" is deleted. */
async function readinessOf(details, kind) {
  const store = await scratchStore();
  const source = kind
    ? (await saveSource(store, { url: "https://example.org", name: "Example", setNames: {}, ...kind })).id
    : FILES;
  const works = details.map((each, at) => ({ id: `w${at}`, title: `Tides ${at}`, ...each }));
  await saveWorks(
    store,
    source,
    await prepareChanges(store, source, works, { added: 0, updated: 0, unchanged: 0 }),
  );
  await deleteWorks(store, source, ["gone"]);
  const [report] = await assessReadiness(store);
  return {
    ...report,
    ...Object.fromEntries(report.features.map((feature) => [feature.name + "Feature", feature])),
  };
}

describe("the readiness report", () => {
  it("gives the shares of live works, imported ones included", async () => {
    const report = await readinessOf([
      { abstract: "We dig.", venue: "Loam", references: ["w1"] },
      { abstract: "We sift.", venue: "Marl", embargoUntil: "2999-01-01" },
      {
        abstract: "We drain.",
        type: "thesis",
        advisors: ["Roe, Bo"],
        access: "embargoed",
        embargoUntil: "2001-01-01",
      },
      { access: "embargoed" },
      { id: "gone", venue: "Silt" },
    ]);
    assert.deepEqual(report.shares, { abstract: 0.75, advisor: 0.25, venue: 0.5, references: 0.25 });
    assert.deepEqual([report.source, report.embargoed], [undefined, 2]);
    assert.ok(report.features.every(({ enabled, advice }) => enabled && !advice));
  });

  it("tells a single OJS journal where to find other venues", async () => {
    const { venuesFeature } = await readinessOf([{ venue: "Loam" }, { venue: "Loam" }], {
      platform: "ojs",
      prefix: "oai_dc",
    });
    assert.equal(venuesFeature.enabled, false);
    assert.match(venuesFeature.advice, /whole site.*OpenAlex/);
  });

  it("points to the mapping when a field is mostly missing", async () => {
    const works = [{ venue: "Loam" }, { venue: "Marl" }, {}, {}, {}, { type: "thesis" }];
    const { venuesFeature, supervisorsFeature } = await readinessOf(works, {
      platform: "dspace",
      prefix: "dim",
    });
    assert.deepEqual([venuesFeature.enabled, supervisorsFeature.enabled], [true, false]);
    assert.match(venuesFeature.advice, /mapping set 1 FIELD venue/);
    assert.match(supervisorsFeature.advice, /mapping set 1 FIELD advisors/);
  });

  it("is counted from indexes, on SQLite", async () => {
    const store = await connect(scratchFolder());
    const statements = [];
    await assessReadiness(
      store.withPlugin({
        transformQuery({ node, queryId }) {
          statements.push(store.getExecutor().compileQuery(node, queryId).sql);
          return node;
        },
        transformResult: async ({ result }) => result,
      }),
    );
    const steps = [];
    for (const statement of statements.filter((each) => each.includes("works")))
      steps.push(...(await store.executeQuery(CompiledQuery.raw(`explain query plan ${statement}`))).rows);
    await closeStore(store);
    assert.deepEqual(
      steps.flatMap(({ detail }) => /^SCAN works(?: USING.* INDEX (\w+))?/.exec(detail)?.slice(1) ?? []),
      ["works_by_traits", "works_by_venue"],
    );
  });

  it("is empty for an empty store", async () =>
    assert.deepEqual(await assessReadiness(await scratchStore()), []));
});
