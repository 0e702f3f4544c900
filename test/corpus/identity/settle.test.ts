import assert from "node:assert/strict";
import fc from "fast-check";
import { settleIdentity } from "../../../src/corpus/identity/settle.js";
import { countIdentities, readEntities, readLinks } from "../../../src/store/identity/entities.js";
import { currentRevision } from "../../../src/store/store.js";
import { deleteWorks } from "../../../src/store/works.js";
import { listEntities } from "../../support/entities.js";
import { save } from "../../support/identity.js";
import { scratchStore } from "../../support/scratch.js";

async function settled(works, store?, source?) {
  store ??= await scratchStore();
  await save(store, works, source);
  await settleIdentity(store);
  return store;
}

const person = async (store, alias) =>
  (await listEntities(store, "person")).find(({ aliases }) => aliases.includes(alias));
const everything = async (store) => [
  (await readEntities(store)).sort((a, b) => a.id - b.id),
  (await readLinks(store)).sort((a, b) => a.work - b.work),
  await countIdentities(store),
];

describe("settleIdentity", () => {
  it("links a work's copies to one that takes over their venue, advisors and citations", async () => {
    const paper = { title: "Lift and drag of paper kites", authors: ["Nora Hale"], doi: "10.1000/a" };
    const store = await settled([
      {
        ...paper,
        id: "poor",
        venue: "Kite Letters",
        advisors: ["Otis Bray"],
        references: ["citing", "10.1000/a"],
      },
      { id: "citing", references: ["poor", "10.1000/a", "unknown"] },
    ]);
    await settled([{ ...paper, id: "rich", abstract: "A long account." }], store, 2);

    const [poor, citing, rich] = (await everything(store))[1];
    assert.equal(poor.duplicateOf, rich.work);
    assert.deepEqual(citing.cites, [rich.work]);
    assert.deepEqual(rich, {
      work: rich.work,
      authors: [(await person(store, "Nora Hale")).id],
      advisors: [(await person(store, "Otis Bray")).id],
      committee: [],
      venue: (await listEntities(store, "venue"))[0].id,
      cites: [citing.work],
    });
    assert.deepEqual(await countIdentities(store), { people: 2, venues: 1, doubtfulPairs: 0, duplicates: 1 });
  });

  it("writes nothing when nothing changed, and otherwise only what did", async () => {
    const store = await settled([{ id: "a", authors: ["Nora Hale"] }]);
    const revision = await currentRevision(store);
    await settleIdentity(store);
    assert.equal(await currentRevision(store), revision);

    await settled([{ id: "b", authors: ["Otis Bray"] }], store);
    assert.deepEqual(
      (await readEntities(store, revision)).map(({ name }) => name),
      ["Otis Bray"],
    );
    assert.equal((await readLinks(store, revision)).length, 1);
  });

  it("keeps an id through a new spelling, a correction, deletion and return from another source", async () => {
    const store = await settled([{ id: "a", authors: ["N. Lindqvist"] }]);
    const { id } = await person(store, "N. Lindqvist");
    await settled([{ id: "a", authors: ["Lindqvist, Nora"] }], store);
    await settled([{ id: "b", authors: ["Ada Abel", "Nora J. Lindqvist"] }], store);
    assert.equal((await person(store, "Nora J. Lindqvist")).id, id);

    await deleteWorks(store, 1, ["a", "b"]);
    await settleIdentity(store);
    assert.deepEqual(await listEntities(store, "person"), []);
    assert.deepEqual(
      (await readLinks(store)).flatMap(({ authors }) => authors),
      [],
    );
    await settled([{ id: "c", authors: ["Lindqvist, Nora"] }], store, 2);
    assert.equal((await person(store, "Lindqvist, Nora")).id, id);
  });

  it("keeps the ids of people with authority keys when their source is removed and added again", async () => {
    const works = [
      { id: "a", advisors: ["Nora Hale"], advisorIds: ["7"] },
      { id: "b", advisors: ["Wei Tarn"], advisorIds: ["8"] },
      { id: "c", advisors: ["Wei Tarn"], advisorIds: ["9"] },
    ];
    const store = await settled(works);
    const advisors = async () => (await readLinks(store)).flatMap((links) => links.advisors);
    const before = await advisors();
    await deleteWorks(store, 1, ["a", "b", "c"]);
    await settleIdentity(store);
    await settled(works, store, 2);
    assert.deepEqual(await advisors(), before);
  });

  it("gives an ORCID only to its owner, though a co-author was entered with it", async () => {
    const orcid = "0000-0001-0000-0001";
    const store = await settled([
      { id: "a", authors: ["Nora Hale", "Otis Bray"], authorIds: [orcid, orcid] },
    ]);
    assert.deepEqual((await person(store, "Nora Hale")).identifiers, [`orcid.org/${orcid}`]);
    assert.equal((await person(store, "Otis Bray")).identifiers, undefined);
  });

  it("shows a name without its TeX, and keeps the spelling", async () => {
    const store = await settled([{ id: "a", authors: ['Nora H\\"ale'] }]);
    assert.equal((await person(store, 'Nora H\\"ale')).name, "Nora Häle");
  });

  it("never hands an id to someone else", async () => {
    const store = await settled([{ id: "a", authors: ["Nora Hale"] }]);
    const { id } = await person(store, "Nora Hale");
    await settled([{ id: "a", authors: ["Neil Hunt"] }], store);
    assert.notEqual((await person(store, "Neil Hunt")).id, id);
  });

  it("retires an id into its successor when new evidence joins two people", async () => {
    const store = await settled([
      { id: "a", authors: ["Nora Hale"], authorIds: ["7"] },
      { id: "b", authors: ["Nora Hale"] },
      { id: "c", authors: ["Nora Marsh"] },
    ]);
    const [hale, marsh] = await listEntities(store, "person");
    await settled([{ id: "c", authors: ["Nora Marsh"], authorIds: ["7"] }], store);
    assert.equal((await readEntities(store)).find(({ id }) => id === marsh.id).mergedInto, hale.id);
  });

  it("finds the same people in whatever order the works arrive", async () => {
    const name = fc.constantFrom(
      "Nora Hale",
      "N. Hale",
      "Neil Hale",
      "Nora J. Hale",
      "Hale, Nora",
      "O. Bray",
      "Otis Bray",
    );
    const work = fc.record({
      authors: fc.uniqueArray(name, { maxLength: 2 }),
      department: fc.constantFrom("Law", "Art"),
    });
    const people = async (store) =>
      (await listEntities(store, "person")).map(({ name, aliases }) => [name, aliases]).sort();
    await fc.assert(
      fc.asyncProperty(fc.array(work, { maxLength: 8 }), async (drawn) => {
        const works = drawn.map((each, at) => ({ ...each, id: `w${at}` }));
        const piecemeal = await scratchStore();
        for (const each of works.toReversed()) await settled([each], piecemeal);
        assert.deepEqual(await people(piecemeal), await people(await settled(works)));
      }),
      { numRuns: 12 },
    );
  });

  describe("under stress", () => {
    const works = Array.from({ length: 2100 }, (_, n) => ({
      id: `w${n}`,
      authors: [`Author ${n}`],
      references: ["w0"],
    }));
    let clean;
    before(async () => (clean = await everything(await settled(works))));

    it("finishes the job after dying between any two writes", async () => {
      for (let survived = 1; survived <= 4; survived++) {
        const store = await scratchStore();
        await save(store, works);
        let changes = 0;
        const dying = store.withPlugin({
          transformQuery({ node }) {
            const startsChange =
              node.kind === "UpdateQueryNode" && JSON.stringify(node).includes("identityVersion");
            if (startsChange && ++changes > survived) throw new Error("killed");
            return node;
          },
          transformResult: async ({ result }) => result,
        });
        await assert.rejects(settleIdentity(dying), /killed/);
        await settleIdentity(store);
        assert.deepEqual(await everything(store), clean);
      }
    });

    it("gives the same result when two runs overlap", async () => {
      const store = await scratchStore();
      await save(store, works);
      await Promise.all([settleIdentity(store), settleIdentity(store)]);
      assert.deepEqual(await everything(store), clean);
    });
  });
});
