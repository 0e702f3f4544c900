import assert from "node:assert/strict";
import { realAbstracts } from "./real-abstracts.js";
import { trainUniversity } from "./trained-university.js";

// The floors leave room for abstracts that belong elsewhere: an art department also writes on therapy and schools.
const FLOORS = {
  venues: { first: 0.65, amongThree: 0.83, amongThreeInEveryField: 0.55 },
  supervisors: { first: 0.65, amongThree: 0.75, amongThreeInEveryField: 0.4 },
};

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

describe("the demo, given real abstracts", () => {
  let fields, departmentsFor;
  before(async () => {
    fields = realAbstracts();
    departmentsFor = await trainUniversity();
  });

  for (const [task, floor] of Object.entries(FLOORS)) {
    it(`suggests ${task} from a fitting department, whatever the field`, async () => {
      const answers = await departmentsFor(
        task,
        fields.flatMap(({ queries }) => queries),
      );
      const shares = fields.map(({ field, sensible, queries }) => {
        const fits = answers
          .splice(0, queries.length)
          .map((departments) => departments.map((name) => sensible.test(name)));
        return {
          field,
          first: mean(fits.map((fit) => fit[0] === true)),
          amongThree: mean(fits.map((fit) => fit.includes(true))),
        };
      });

      assert.deepEqual(
        shares.filter(({ amongThree }) => !(amongThree >= floor.amongThreeInEveryField)),
        [],
      );
      for (const measure of ["first", "amongThree"]) {
        const share = mean(shares.map((field) => field[measure]));
        assert.ok(share >= floor[measure], `${measure}: ${share}`);
      }
    });
  }
});
