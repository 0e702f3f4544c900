import assert from "node:assert/strict";
import fc from "fast-check";
import { WORK_FIELD_NAMES } from "../../../../src/corpus/work.js";
import { openRecordReader } from "../../../../src/sources/oai/mapping/source-reader.js";
import { prepareChanges } from "../../../../src/sources/prepare.js";
import { saveSource } from "../../../../src/store/sources.js";
import { readWorks, saveWorks } from "../../../../src/store/works.js";
import { scratchStore } from "../../../support/scratch.js";
import { dcRecord } from "./records.js";

// Every value here is made up.
const NOTICE = "Ask at the front desk if you would like to see the bound volume.";
const FRENCH_NOTICE = "Pour consulter le volume relié, veuillez vous adresser au comptoir du prêt.";
const RIGHTS = "The author keeps the copyright of this item.";
const abstractOf = (number) => `We dug ${number} pits and measured how quickly the water drained away.`;
const work = (number, description, title = `Tides of clay ${number}`) =>
  dcRecord({ title, description }, { identifier: `oai:example.org:${number}` });
const several = (from, amount, make) => Array.from({ length: amount }, (_, at) => make(from + at));

describe("notices", () => {
  let store;
  let sources = 0;
  before(async () => (store = await scratchStore()));

  const newSource = () =>
    saveSource(store, {
      url: `https://example.org/${++sources}`,
      name: "Example",
      platform: "other",
      prefix: "oai_dc",
      setNames: {},
    });

  async function harvest(source, records, { finish = true } = {}) {
    const reader = await openRecordReader(store, source);
    const tally = { added: 0, updated: 0, unchanged: 0 };
    await saveWorks(
      store,
      source.id,
      await prepareChanges(store, source.id, records.map(reader.read), tally),
    );
    if (finish) await reader.finish();
    return tally;
  }

  async function stored(source) {
    const works = {};
    for await (const page of readWorks(store, [...WORK_FIELD_NAMES, "source"])) {
      for (const each of page) if (each.source === source.id) works[each.id] = { ...each, key: 0, source: 0 };
    }
    return works;
  }

  async function abstractsAfter(records) {
    const source = await newSource();
    await harvest(source, records);
    const works = await stored(source);
    return records.map(({ identifier }) => works[identifier].abstract);
  }

  it("are removed whether they stand before the abstract or in its place", async () => {
    const records = [
      ...several(1, 4, (number) => work(number, [NOTICE, abstractOf(number)])),
      work(5, NOTICE),
    ];
    assert.deepEqual(await abstractsAfter(records), [...several(1, 4, abstractOf), undefined]);
  });

  it("are removed from the end of an abstract if they are about rights", async () => {
    const records = several(1, 3, (number) =>
      work(number, `${abstractOf(number)} Results are discussed. ${RIGHTS}`),
    );
    assert.deepEqual(
      await abstractsAfter(records),
      several(1, 3, (number) => `${abstractOf(number)} Results are discussed.`),
    );
  });

  it("do not include the abstract that copies of one work share", async () => {
    const copies = several(1, 8, (number) =>
      work(number, abstractOf(0), number % 2 ? "Tides of clay" : "TIDES OF CLAY."),
    );
    assert.deepEqual(await abstractsAfter(copies), Array(8).fill(abstractOf(0)));
  });

  it("of one source are not those of another", async () => {
    await abstractsAfter(several(1, 5, (number) => work(number, NOTICE)));
    assert.deepEqual(await abstractsAfter([work(1, NOTICE)]), [NOTICE]);
  });

  const mixed = [
    ...several(1, 5, (number) => work(number, [NOTICE, abstractOf(number)])),
    ...several(6, 5, (number) =>
      work(number, [FRENCH_NOTICE, abstractOf(number)], `Les marées de l'argile ${number}`),
    ),
    ...several(11, 3, (number) => work(number, `${abstractOf(number)} ${RIGHTS}`)),
  ];

  it("leave the same works whatever the order, and wherever a harvest stops", async () => {
    const clean = await newSource();
    await harvest(clean, mixed);
    const expected = await stored(clean);
    assert.deepEqual(
      Object.values(expected).map(({ abstract }) => abstract),
      several(1, 13, abstractOf),
    );

    const order = fc.shuffledSubarray(mixed, { minLength: mixed.length });
    await fc.assert(
      fc.asyncProperty(order, fc.nat(mixed.length), fc.boolean(), async (records, stop, finish) => {
        const source = await newSource();
        await harvest(source, records.slice(0, stop), { finish });
        await harvest(source, records.slice(stop));
        assert.deepEqual(await stored(source), expected);
      }),
      { numRuns: 12 },
    );
  });

  it("do not make the next harvest see changes", async () => {
    const source = await newSource();
    await harvest(source, mixed);
    assert.deepEqual(await harvest(source, mixed), { added: 0, updated: 0, unchanged: mixed.length });
  });
});
