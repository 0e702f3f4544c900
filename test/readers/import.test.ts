import assert from "node:assert/strict";
import { checkEvent } from "../../src/readers/event-format.js";
import { historiesVersion, MOST_WORKS, readerHistories } from "../../src/readers/histories.js";
import { importEvents } from "../../src/readers/import.js";
import { exportReader } from "../../src/readers/rights.js";
import { loadSettings } from "../../src/settings/settings.js";
import { storeSetting } from "../../src/store/settings.js";
import { readWorks } from "../../src/store/works.js";
import { readersCollege, reads } from "../support/readers.js";
import { scratchFile } from "../support/scratch.js";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

async function historiesOf({ store }) {
  const ids = new Map();
  for await (const page of readWorks(store, ["id"])) for (const { key, id } of page) ids.set(key, id);
  const histories = await readerHistories(store, await loadSettings(store));
  return histories.map((keys) => keys.map((key) => ids.get(key)));
}

describe("importing events", () => {
  it("gives each reader's works in the order of their times, or else of the file", async () => {
    const site = await readersCollege();
    await site.record([
      { user: "ada", work: "soil-1", action: "read", time: daysAgo(1) },
      { user: "ada", work: "https://college.example/items/soil-2", action: "collect", time: daysAgo(2) },
      ...reads(7, "star-3", "star-0", "star-2"),
    ]);
    assert.deepEqual(await historiesOf(site), [
      ["soil-2", "soil-1"],
      ["star-3", "star-0", "star-2"],
    ]);
  });

  it("changes nothing the second time, and stores no id of the host's", async () => {
    const site = await readersCollege();
    const events = [
      ...reads("ada@example.org", "soil-0", "soil-1", "soil-0"),
      { ...reads("bo", "soil-0")[0], time: daysAgo(3) },
    ];
    const version = async () => historiesVersion(site.store, await loadSettings(site.store));
    const empty = await version();
    assert.equal((await site.record(events)).summary, "3 events added, 1 unchanged.");
    const [rows, filled] = [await site.store.selectFrom("events").selectAll().execute(), await version()];
    assert.equal((await site.record(events)).summary, "0 events added, 4 unchanged.");
    assert.deepEqual(await site.store.selectFrom("events").selectAll().execute(), rows);
    assert.deepEqual([filled === empty, filled === (await version())], [false, true]);
    assert.doesNotMatch(JSON.stringify(rows), /ada@example/);
  });

  it("reads a table as people save it", async () => {
    const site = await readersCollege();
    const day = daysAgo(3).slice(0, 10);
    const table = `Our log\n\nUser ID;Work;ACTION;Date\nada;soil-0;Read;${day.split("-").reverse().join(".")} 09:30\n;;;\n`;
    await importEvents(site.store, [scratchFile("log.csv", table)], {});
    assert.deepEqual(await exportReader(site.store, "ada"), [
      { user: "ada", work: "soil-0", action: "read", time: `${day}T09:30:00.000Z` },
    ]);
  });

  it("takes nothing from a file with a bad row, unless told to skip it", async () => {
    const site = await readersCollege();
    const events = [...reads("ada", "soil-0"), { user: "ada", work: "soil-1", action: "like" }];
    await assert.rejects(site.record(events), ({ messages }) => /line 2: action is "like"/.test(messages[0]));
    assert.deepEqual(await historiesOf(site), []);
    assert.match((await site.record(events, { skipInvalid: true })).summary, /1 event added.*1 row skipped/);
  });

  it("says what it leaves out, and fails when no work is known", async () => {
    const site = await readersCollege();
    const old = { user: "ada", work: "soil-1", action: "read", time: daysAgo(400) };
    const { messages } = await site.record([...reads("ada", "soil-0", "moon-1"), old]);
    assert.match(
      messages.join("\n"),
      /1 event on works that are not known, such as "moon-1"[^]*1 event older/,
    );
    await assert.rejects(site.record(reads("ada", "moon-1")), /import the works first/);
  });

  it("neither takes events nor learns from them while they are off", async () => {
    const site = await readersCollege();
    await site.record(reads("ada", "soil-0"));
    await storeSetting(site.store, "events.enabled", undefined);
    await assert.rejects(site.record(reads("ada", "soil-1")), /events\.enabled true/);
    assert.deepEqual(await historiesOf(site), []);
  });

  it("caps a reader at their latest works, and keeps those that they did more than read", async () => {
    const ids = Array.from({ length: MOST_WORKS + 10 }, (_, at) => `w-${at}`);
    const site = await readersCollege(ids.map((id) => ({ id, title: `Work ${id}` })));
    await site.record([{ user: "ada", work: "w-0", action: "collect" }, ...reads("ada", ...ids)]);
    assert.deepEqual(await historiesOf(site), [["w-0", ...ids.slice(11)]]);
  });
});

describe("an event's time", () => {
  const timeOf = (time) =>
    new Date(checkEvent({ user: "a", work: "b", action: "read", time }).time).toISOString();

  it("may be spelled in many ways", () => {
    const spellings = [
      ...[
        "2025-03-14T21:30:00Z",
        "2025-03-14 21:30",
        "2025-03-14T18:30:00.000-03:00",
        "2025-03-15 03:00:00 +0530",
      ],
      ...["2025-03-14 21:30:00+00", "2025-03-14 21:30:00 UTC", "14/03/2025 21:30", "3/14/2025 9:30 PM"],
      ...[
        "Fri, 14 Mar 2025 21:30:00 GMT",
        "14/Mar/2025:21:30:00 +0000",
        1741987800,
        "1741987800000",
        "45730.8958333333",
      ],
    ];
    for (const time of spellings) assert.equal(timeOf(time), "2025-03-14T21:30:00.000Z", String(time));
  });

  it("is refused when it is in doubt, no time, or in the future", () => {
    assert.throws(() => timeOf("03/04/2025"), /2025-04-03 or 2025-03-04/);
    for (const time of ["yesterday", "2025-02-30", "2025-03-14 25:00", "2025-03-14 09:30 EST", "12"])
      assert.throws(() => timeOf(time), /which is not a (time|date)/, time);
    assert.throws(() => timeOf(daysAgo(-2)), /in the future/);
  });
});
