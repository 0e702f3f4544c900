import assert from "node:assert/strict";
import fc from "fast-check";
import { Allocation } from "../../src/math/allocation.js";

function allocated(applicants, capacities) {
  const allocation = new Allocation((place) => capacities[place]);
  for (const options of applicants) allocation.add(new Map(options));
  return allocation.places;
}

function bestByTrying([options, ...rest], capacities) {
  if (!options) return 0;
  const totals = options
    .filter(([place]) => capacities[place] > 0)
    .map(([place, fit]) => fit + bestByTrying(rest, capacities.with(place, capacities[place] - 1)));
  return Math.max(bestByTrying(rest, capacities), ...totals);
}

describe("Allocation", () => {
  it("moves someone to their second choice where first come, first served would do worse", () => {
    const applicants = [
      [
        [0, 0.9],
        [1, 0.8],
      ],
      [
        [0, 0.85],
        [1, 0.1],
      ],
    ];
    assert.deepEqual(allocated(applicants, [1, 1]), [1, 0]);
  });

  it("keeps within capacities, and reaches the total that trying every allocation reaches", () => {
    const option = fc.tuple(
      fc.nat(3),
      fc.integer({ min: 1, max: 20 }).map((fit) => fit / 7),
    );
    const options = fc.uniqueArray(option, { selector: ([place]) => place });
    const capacities = fc.array(fc.nat(2), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(options, { maxLength: 8 }), capacities, (applicants, room) => {
        const places = allocated(applicants, room);
        room.forEach((most, place) => assert.ok(places.filter((each) => each === place).length <= most));
        const total = places.reduce(
          (sum, place, at) => sum + (place === undefined ? 0 : new Map(applicants[at]).get(place)),
          0,
        );
        assert.ok(Math.abs(total - bestByTrying(applicants, room)) < 1e-9);
      }),
      { numRuns: 500 },
    );
  });
});
