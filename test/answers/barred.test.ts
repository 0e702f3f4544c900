import assert from "node:assert/strict";
import { barredFrom } from "../../src/answers/barred.js";

/** Made up: four people, of whom the second was merged from two candidates, and a candidate who is not offered. */
const offerOfFour = () => ({
  entities: [1, 2, 3, 4].map((id) => ({ entity: { id, kind: "person" } })),
  owners: Int32Array.of(0, 1, -1, 2, 1, 3),
  ownersById: Int32Array.of(-1, 0, 1, 2, 3),
  barred: [2],
});

describe("the barred candidates", () => {
  const isOdd = ({ entity }) => entity.id % 2 === 1;

  it("are those not offered, those that fail any test, and those excluded by id", () => {
    const offer = offerOfFour();
    assert.deepEqual(barredFrom(offer, [], []), [2]);
    assert.deepEqual(barredFrom(offer, [isOdd], []), [1, 2, 4, 5]);
    assert.deepEqual(barredFrom(offer, [isOdd, ({ entity }) => entity.id > 1], []), [0, 1, 2, 4, 5]);
    assert.deepEqual(barredFrom(offer, [], ["p2", "p99", "v3"]), [1, 2, 4]);
    assert.deepEqual(barredFrom(offer, [isOdd], []), [1, 2, 4, 5]);
  });

  it("are found by putting a test once to each offer", () => {
    let asked = 0;
    const counted = () => ++asked > 0;
    const offer = offerOfFour();
    for (const each of [offer, offer, offerOfFour()]) barredFrom(each, [counted], []);
    assert.equal(asked, 8);
  });
});
