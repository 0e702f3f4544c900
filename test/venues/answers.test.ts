import assert from "node:assert/strict";
import { factsRule } from "../../src/venues/filters.js";
import { college, LINKED_WORKS, names, SOIL } from "../support/college.js";
import { ASTRONOMY, BEES, CATALOGUE, importVenues, SOILS } from "./catalogue.js";

const OLD = "Bulletin of Bygone Soils";
const OLD_WORKS = ["Clay", "Barley", "Erosion", "Earthworms", "Compost", "Drainage"].map((word, at) => ({
  id: `old-${at}`,
  title: `${word} and the soil of old fields`,
  year: 2001 + (at % 2),
  venue: OLD,
}));

describe("filters on a venue's facts", () => {
  const fee = (amount, currency = "EUR") => ({ fee: [{ amount, currency }] });
  // The filters, facts that pass, and facts that fail.
  const cases = [
    [{ openAccess: true }, { openAccess: "full" }, { openAccess: "hybrid" }],
    [{ maxFee: { amount: 900, currency: "eur" } }, fee(900), fee(901)],
    [{ maxFee: { amount: 900, currency: "USD" } }, fee(0), fee(1000, "USD")],
    [{ maxFee: { amount: 0 } }, fee(0), { ...fee(0), otherFees: true }],
    [{ licences: ["cc-by", "CC0"] }, { licences: ["CC BY"] }, { licences: ["CC BY-NC"] }],
    [{ indexes: ["doaj"] }, { indexes: ["Scopus", "DOAJ"] }, { indexes: ["Scopus"] }],
    [{ rankings: ["A*"] }, { ranking: "A*" }, { ranking: "A" }],
    [{ languages: ["pt"] }, { languages: ["en", "pt"] }, { languages: ["en"] }],
    [{ location: "sao paulo" }, { location: "São Paulo, Brazil" }, { location: "Lisbon" }],
    [{ minImpactFactor: 2 }, { impactFactor: 2 }, { impactFactor: 1.9 }],
    [{ minH5: 1 }, { h5: 1 }, { h5: 0 }],
    [{ maxWeeksToDecision: 8 }, { weeksToDecision: 8 }, { weeksToDecision: 9 }],
    [{ maxWeeksToPublication: 8 }, { weeksToPublication: 8 }, { weeksToPublication: 9 }],
    [
      { upcomingDeadline: true },
      { deadlines: [{ day: "2030-01-02" }] },
      { deadlines: [{ day: "2030-01-01" }] },
    ],
  ];
  for (const [filters, good, bad] of cases) {
    it(`keep to ${JSON.stringify(filters)}, and keep the unknown only if asked`, () => {
      const outcomes = (includeUnknown) =>
        [good, bad, {}].map(factsRule({ ...filters, includeUnknown }, "2030-01-02"));
      assert.deepEqual(outcomes(false), [true, false, false]);
      assert.deepEqual(outcomes(true), [true, false, true]);
    });
  }

  it("never compare amounts in different currencies", () => {
    assert.equal(factsRule({ maxFee: { amount: 900, currency: "EUR" } }, "")(fee(5, "USD")), false);
  });
});

describe("answers with a venue catalogue", () => {
  let site, plugin;
  const ask = (query) => plugin.recommend("venues", query);
  const amend = async (rows) => {
    await importVenues(site, rows);
    plugin = await site.open();
  };
  before(async () => {
    site = await college([...LINKED_WORKS, ...OLD_WORKS]);
    await importVenues(site, CATALOGUE);
    await site.train();
    plugin = await site.open();
  });

  it("give the facts that are known, and no others", async () => {
    const [soils] = (await ask(SOIL)).results;
    assert.deepEqual([soils.name, soils.url, soils.facts.h5], [SOILS, "https://soils.example/", 30]);
    assert.equal("fee" in (await ask({ title: "Telescope spectra of stars" })).results[0].facts, false);
  });

  it("suggest a venue that has only a scope", async () => {
    assert.equal(names(await ask({ title: "Honey and pollination from urban hives" }))[0], BEES);
  });

  it("filter before the best are taken, for manuscripts and for authors", async () => {
    const filters = { location: "Paulo" };
    assert.deepEqual(names(await ask({ title: "Clay soil and dwarf stars", limit: 1, filters })), [
      ASTRONOMY,
    ]);
    assert.deepEqual(names(await plugin.recommend("author-venues", { author: "Abara, Nkem", filters })), [
      ASTRONOMY,
    ]);
    assert.equal((await ask({ ...SOIL, filters: { minH5: 99 } })).reasonCode, "none-eligible");
    await assert.rejects(ask({ ...SOIL, filters: { maxFee: { amount: 5 } } }), /needs a currency/);
  });

  it("offer no venue that has stopped, and take the catalogue's word on that without retraining", async () => {
    assert.ok(!names(await ask(SOIL)).includes(OLD));
    await amend([
      { name: OLD, deadlines: "2999-01-01" },
      { name: SOILS, status: "ceased" },
    ]);
    const offered = names(await ask(SOIL));
    assert.ok(offered.includes(OLD) && !offered.includes(SOILS));
  });
});
