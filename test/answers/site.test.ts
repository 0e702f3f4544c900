import assert from "node:assert/strict";
import { Site } from "../../src/answers/serving/site.js";
import { college } from "../support/college.js";
import { save } from "../support/identity.js";
import { importVenues, SOILS } from "../venues/catalogue.js";

describe("a site's venue catalogue", () => {
  it("is read again after an entry changes, but not while works arrive", async () => {
    const made = await college();
    await importVenues(made, [{ name: SOILS, publisher: "Loam Press" }]);
    const site = await Site.open(made.store);
    const latest = () => site.refresh().then(() => site.listings());
    const first = await latest();

    await importVenues(made, [{ name: SOILS, publisher: "Marl Press" }]);
    const second = await latest();
    assert.deepEqual(
      [...first.values(), ...second.values()].map(({ facts }) => facts.publisher),
      ["Loam Press", "Marl Press"],
    );
    await save(made.store, [{ id: "arrival" }]);
    assert.equal(await latest(), second);
  });
});
