import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import fc from "fast-check";
import { sampleRecords } from "../../../src/sources/oai/endpoint/sample.js";
import { OaiClient } from "../../../src/sources/oai/protocol/client.js";
import { withConnections } from "../../../src/sources/oai/protocol/connections.js";
import { listPages } from "../../../src/sources/oai/protocol/pages.js";
import { findSource, listSources, removeSource, requireFullHarvest } from "../../../src/store/sources.js";
import { currentRevision } from "../../../src/store/store.js";
import {
  envelope,
  harvested,
  idOf,
  madeUpWork,
  madeUpWorks,
  oaiError,
  startHarvester,
  startRepository,
  times,
  upTo,
} from "../../support/repository.js";

const LATELY = "2100-01-01";
const downAt = (page) => (asked, response) => asked.page === page && response.sendStatus(503);
const pagesAsked = (repository) => repository.asked("ListRecords").map(({ page }) => page);

describe("a harvest", () => {
  it("remembers the source and stores its works in the richest format", async () => {
    const works = [madeUpWork(1, { type: "thesis", advisors: ["Mentor, Mia"] })];
    const { repository, report, store, works: stored } = await harvested({ works });
    const [source] = await listSources(store);
    assert.deepEqual(
      [source.id, source.url, source.name, source.platform, source.prefix, { ...source.setNames }],
      [
        1,
        repository.url,
        "Made-up Repository",
        "dspace",
        "dim",
        { odd: "Odd numbers", even: "Even numbers" },
      ],
    );
    assert.deepEqual((await stored())[0].advisors, ["Mentor, Mia"]);
    assert.deepEqual([report.full, report.added], [true, 1]);
  });

  it("then takes only additions, changes and deletions", async () => {
    const { repository, harvest, numbers } = await harvested();
    repository.works[0] = madeUpWork(1, { deleted: true, datestamp: LATELY });
    repository.works[1] = madeUpWork(2, { title: "Revised", datestamp: LATELY });
    repository.works.push(madeUpWork(10, { datestamp: LATELY }));
    const { full, added, updated, deleted, unchanged } = await harvest();
    assert.deepEqual([full, added, updated, deleted, unchanged], [false, 1, 1, 1, 0]);
    assert.deepEqual(await numbers(), upTo(10).slice(1));
  });

  it("counts a record without a title, and drops its older version", async () => {
    const { repository, harvest, numbers } = await harvested({ works: madeUpWorks(2) });
    repository.works[0] = madeUpWork(1, { title: "", datestamp: LATELY });
    assert.equal((await harvest()).unusable, 1);
    assert.deepEqual(await numbers(), [2]);
  });

  it("keeps to a set, also in later harvests", async () => {
    const { harvest, numbers } = await harvested({}, { set: "even" });
    await harvest(undefined, { full: true });
    assert.deepEqual(await numbers(), [2, 4, 6, 8]);
  });

  it("reports progress against the announced size", async () => {
    const steps = [];
    await harvested({}, { onProgress: ({ done, total }) => steps.push(`${done}/${total}`) });
    assert.deepEqual(steps, ["3/9", "6/9", "9/9"]);
  });

  it("asks for the next page while this one is still in hand", async () => {
    const secondAsked = new EventEmitter();
    const repository = await startRepository({
      fault: ({ page }) => void (page === 2 && secondAsked.emit("asked")),
    });
    const arrival = once(secondAsked, "asked");
    await withConnections({ "harvest.timeoutSeconds": 10 }, {}, async (options) => {
      const pages = listPages(new OaiClient(repository.url, options), [
        { verb: "ListRecords", metadataPrefix: "dim" },
      ]);
      await pages.next();
      await arrival;
      await pages.return();
    });
    assert.deepEqual(pagesAsked(repository), [1, 2]);
  });

  it("stores the pages that were waiting when a later one is refused", async () => {
    const { report, numbers } = await harvested({
      fault: ({ page }, response) => page === 3 && response.send(oaiError("badVerb")),
    });
    assert.match(report.error, /badVerb/);
    assert.deepEqual(await numbers(), upTo(6));
  });

  it("reads every record again after a change of format or mapping", async () => {
    const { repository, harvest, store } = await harvested();
    assert.equal((await harvest(repository.url, { format: "oai_dc" })).full, true);
    const next = await harvest();
    assert.deepEqual([next.full, next.source.prefix], [false, "oai_dc"]);
    await requireFullHarvest(store, 1);
    assert.equal((await harvest()).full, true);
  });

  it("names the formats on offer when another is asked for", async () => {
    const { report, store } = await harvested({}, { format: "mods" });
    assert.match(report.error, /does not offer the format "mods"; .*\bdim\b/);
    assert.deepEqual(await listSources(store), []);
  });

  it("falls back to the next format when the server cannot give all records in the best", async () => {
    const { report, numbers, warnings } = await harvested({
      fault: (asked, response) =>
        asked.resumptionToken?.startsWith("dim") && response.send(oaiError("cannotDisseminateFormat")),
    });
    assert.deepEqual([report.source.prefix, report.error, report.added], ["oai_dc", undefined, 9]);
    assert.match(warnings[0], /cannot give every record as dim/);
    assert.deepEqual(await numbers(), upTo(9));
  });

  for (const [name, answer] of Object.entries({
    "an OAI error": (response) => response.send(oaiError("badVerb")),
    "HTTP 404": (response) => response.sendStatus(404),
    "HTTP 500": (response) => response.sendStatus(500),
    "an empty envelope": (response) => response.send(envelope("")),
  })) {
    it(`copes with a server that answers all but ListRecords with ${name}`, async () => {
      const { repository, report, harvest, numbers } = await harvested({
        fault: (asked, response) => asked.verb !== "ListRecords" && answer(response),
      });
      assert.deepEqual([report.error, report.source.prefix], [undefined, "oai_dc"]);
      repository.works.pop();
      assert.equal((await harvest(undefined, { full: true })).error, undefined);
      assert.deepEqual(await numbers(), upTo(8));
    });
  }

  it("reads all pages of ListSets", async () => {
    const sets = (numbers, token) =>
      envelope(
        `<ListSets>${numbers.map((n) => `<set><setSpec>s${n}</setSpec><setName>Set ${n}</setName></set>`).join("")}<resumptionToken>${token}</resumptionToken></ListSets>`,
      );
    const { report } = await harvested({
      fault: (asked, response) =>
        asked.verb === "ListSets" &&
        response.send(asked.resumptionToken ? sets([3], "") : sets([1, 2], "more")),
    });
    assert.deepEqual({ ...report.source.setNames }, { s1: "Set 1", s2: "Set 2", s3: "Set 3" });
  });

  it("changes nothing when the source has not changed", async () => {
    const { harvest, store } = await harvested();
    const before = await currentRevision(store);
    assert.equal((await harvest(undefined, { full: true })).unchanged, 9);
    assert.equal(await currentRevision(store), before);
  });
});

describe("a full comparison", () => {
  it("comes due after harvest.fullEveryDays, unless that is 0", async () => {
    const repository = await startRepository();
    for (const [days, due] of [
      [7, true],
      [9, false],
      [0, false],
    ]) {
      const { harvest, store } = await startHarvester({ "harvest.fullEveryDays": days });
      await harvest(repository.url);
      const lastFullHarvest = new Date(Date.now() - 8 * 86_400_000).toISOString();
      await store.updateTable("sources").set({ lastFullHarvest }).execute();
      assert.equal((await harvest()).full, due);
      assert.equal((await harvest()).full, false);
    }
  });

  it("deletes nothing after an incomplete listing", async () => {
    const { repository, harvest, numbers, store } = await harvested();
    repository.works.shift();
    repository.fault = downAt(3);
    const { error } = await harvest(undefined, { full: true });
    assert.deepEqual(await numbers(), upTo(9));
    assert.equal((await listSources(store))[0].lastError, error);

    repository.fault = undefined;
    await harvest();
    assert.deepEqual(await numbers(), upTo(9).slice(1));
    assert.equal((await listSources(store))[0].lastError, undefined);
  });

  it("deletes nothing when the source suddenly lists nothing", async () => {
    const { repository, harvest, numbers } = await harvested();
    repository.works = [];
    assert.match((await harvest(undefined, { full: true })).error, /suddenly lists no records/);
    assert.deepEqual(await numbers(), upTo(9));
  });

  it("keeps a record that is listed as deleted and then as live again", async () => {
    const works = [madeUpWork(5, { deleted: true }), ...madeUpWorks(6)];
    const { repository, harvest, numbers } = await harvested({ works });
    repository.works.pop();
    const live = await (
      await fetch(`${(await startRepository()).url}?verb=GetRecord&metadataPrefix=dim&identifier=${idOf(5)}`)
    ).text();
    repository.fault = ({ verb }, response) => verb === "GetRecord" && response.send(live);
    await harvest(undefined, { full: true });
    assert.deepEqual(await numbers(), upTo(5));
  });

  it("keeps a record that slipped between two pages", async () => {
    const { repository, harvest, numbers } = await harvested();
    repository.fault = ({ page }) => void (page === 2 && repository.works.shift());
    await harvest(undefined, { full: true });
    assert.ok((await numbers()).includes(4));
  });
});

describe("an interrupted harvest", () => {
  it("goes on from the last stored page", async () => {
    const { repository, harvest, numbers } = await harvested({ fault: downAt(3) });
    Object.assign(repository, { fault: undefined, requests: [] });
    assert.equal((await harvest()).error, undefined);
    assert.deepEqual([pagesAsked(repository), repository.asked("GetRecord")], [[3], []]);
    assert.deepEqual(await numbers(), upTo(9));
  });

  for (const refusal of ["badResumptionToken", "badArgument", "noRecordsMatch"]) {
    it(`begins again when its old token gets ${refusal}`, async () => {
      const { repository, harvest, numbers } = await harvested({ fault: downAt(3) });
      repository.requests = [];
      repository.fault = times(1, (asked, response) => asked.page && response.send(oaiError(refusal)));
      await harvest();
      assert.deepEqual(pagesAsked(repository), [3, 1, 2, 3]);
      assert.deepEqual(await numbers(), upTo(9));
    });
  }

  it("ends as a clean one does, whatever changed in between", async () => {
    const repository = await startRepository();
    const edits = fc.array(fc.constantFrom("keep", "revise", "withdraw", "vanish"), {
      minLength: 10,
      maxLength: 10,
    });
    const property = fc.asyncProperty(fc.integer({ min: 2, max: 4 }), edits, async (page, fates) => {
      Object.assign(repository, { works: madeUpWorks(10), fault: downAt(page) });
      const [resumed, clean] = [await startHarvester(), await startHarvester()];
      await resumed.harvest(repository.url);
      const changes = {
        keep: {},
        revise: { title: "Revised", datestamp: LATELY },
        withdraw: { deleted: true },
      };
      const works = fates.flatMap((fate, at) => (fate === "vanish" ? [] : madeUpWork(at + 1, changes[fate])));
      Object.assign(repository, { works: [madeUpWork(11), ...works], fault: undefined });
      await resumed.harvest();
      await clean.harvest(repository.url);
      assert.deepEqual(await resumed.works(), await clean.works());
    });
    await fc.assert(property, { numRuns: 8 });
  });

  it("can be stopped by a signal", async () => {
    const stop = new AbortController();
    const { report, numbers } = await harvested(
      { fault: ({ page }) => page === 3 },
      { signal: stop.signal, onProgress: ({ done }) => done === 6 && stop.abort() },
    );
    assert.match(report.error, /was stopped/);
    assert.deepEqual(await numbers(), upTo(6));
  });
});

describe("several harvests and sources", () => {
  it("lets the later of two harvests take a source over, and loses nothing", async () => {
    const { repository, harvest, numbers } = await harvested();
    let later;
    repository.fault = async ({ page }) => {
      if (page !== 2 || later) return;
      repository.works.push(madeUpWork(10));
      await (later = harvest(undefined, { full: true }));
    };
    assert.match((await harvest(undefined, { full: true })).error, /took this source over/);
    assert.equal((await later).error, undefined);
    assert.deepEqual(await numbers(), upTo(10));
  });

  it("stores nothing more for a source that is removed meanwhile", async () => {
    const { repository, harvest, numbers, store } = await harvested();
    repository.fault = async ({ page }) => void (page === 2 && (await removeSource(store, 1)));
    assert.ok((await harvest(undefined, { full: true })).error);
    assert.deepEqual([await numbers(), await listSources(store)], [[], []]);
  });

  it("goes on to the other sources when one fails, and keeps their equal identifiers apart", async () => {
    const { repository, harvest, all, numbers } = await harvested({ works: madeUpWorks(1) });
    const other = await startRepository({ works: madeUpWorks(1) });
    await harvest(other.url);
    repository.server.close().closeAllConnections();
    other.works.push(madeUpWork(2, { datestamp: LATELY }));
    const [failed, fine] = await all();
    assert.match(failed.error, /cannot be reached/);
    assert.equal(fine.error, undefined);
    assert.deepEqual(await numbers(), [1, 1, 2]);
  });

  it("finds a source by number, endpoint or site, and refuses to guess", async () => {
    const { repository, harvest, store } = await harvested({}, { set: "odd" });
    for (const given of [1, "1", `${repository.url}/`, repository.origin])
      assert.equal((await findSource(store, given)).id, 1);
    await assert.rejects(findSource(store, "7"), /There is no source 7/);
    await harvest(repository.url, { set: "even" });
    await assert.rejects(findSource(store, repository.url), /Sources 1, 2 share the address/);
  });
});

describe("a sample of a source", () => {
  it("holds live records, even if the first page has none", async () => {
    const works = madeUpWorks(4).map((work, at) => ({ ...work, deleted: at < 3 }));
    const { report, settings } = await harvested({ works });
    assert.deepEqual(
      (await sampleRecords(report.source, settings)).map(({ identifier }) => identifier),
      [idOf(4)],
    );
  });
});
