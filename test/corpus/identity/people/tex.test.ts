import assert from "node:assert/strict";
import { withoutTex } from "../../../../src/corpus/identity/people/tex.js";

describe("a name written in TeX", () => {
  it("is shown with its accents", () => {
    const madeUp = {
      'A.~M\\"uhlbeck': "A. Mühlbeck",
      "Fran\\c{c}oise Pe\\~nalar": "Françoise Peñalar",
      "Mart\\'{\\i}n {\\v S}imak": "Martín Šimak",
      "S{\\o}rli, Miros\\law": "Sørli, Mirosław",
    };
    assert.deepEqual(Object.keys(madeUp).map(withoutTex), Object.values(madeUp));
  });

  it("stays as it is if a command is unknown, or if it would be taken for another name", () => {
    for (const name of ["Fri\\dh{}rik Example", "Ada \\emph{Example}", "Ada Ex\\ssample\\TH"])
      assert.equal(withoutTex(name), name);
  });
});
