import assert from "node:assert/strict";
import { readFact, writeFact } from "../../src/venues/fact-cells.js";

const EUR = (amount) => [{ amount, currency: "EUR" }];

describe("a venue's facts in cells", () => {
  const spellings = [
    ["fee", EUR(1500), ["1500 EUR", "eur 1,500", "€1.500", "1 500,00 €", "1'500.- EUR", "1500 euros"]],
    ["fee", EUR(99.5), ["99.50 EUR", "99,5 EUR"]],
    ["fee", [{ amount: 150_000, currency: "INR" }], ["₹1,50,000"]],
    ["fee", [...EUR(900), { amount: 1000, currency: "USD" }], ["900 EUR; 1000 USD", "900 EUR, 1,000 USD"]],
    ["fee", [{ amount: 0 }], ["0", "0.00", "0 EUR", "None", "free"]],
    ["impactFactor", 2.345, ["2.345", "2,345"]],
    ["h5", 0, ["0", "0.0"]],
    ["openAccess", "full", ["Yes", "TRUE", "gold", "Open Access"]],
    ["openAccess", "none", ["no", "0", "Subscription"]],
    ["issn", ["1234-567X", "0000-0019"], ["1234567x, 0000–0019", "ISSN 1234-567X; 0000 0019"]],
    ["licences", ["CC BY-NC", "CC0"], ["cc-by-nc; CC0", "CC BY NC 4.0, CC0"]],
    [
      "languages",
      ["pt", "el", "Klingonese"],
      ["Portuguese, Modern Greek (1453-), Klingonese", "pt-BR; ell; Klingonese"],
    ],
    ["url", "https://www.soils.example/a", ["www.soils.example/a"]],
    [
      "deadlines",
      [{ day: "2030-03-01", label: "Abstracts" }, { day: "2030-03-20" }],
      ["20/03/2030; Abstracts: 1 March 2030", "Abstracts: March 1, 2030\n20.3.2030; rolling"],
    ],
  ];
  for (const [name, value, texts] of spellings) {
    it(`read ${name} from ${JSON.stringify(texts[0])} and its like, and write it so that it reads back`, () => {
      for (const text of [...texts, writeFact(name, { [name]: value })])
        assert.deepEqual(readFact(name, text), value, text);
    });
  }

  it("take a fee's currency from the cell beside it", () => {
    assert.deepEqual(readFact("fee", "$1,200", "cad"), [{ amount: 1200, currency: "CAD" }]);
  });

  it("never take the unknown for zero or no", () => {
    for (const name of ["fee", "h5", "impactFactor", "openAccess", "deadlines", "indexes"]) {
      for (const text of ["", "-", "?", "Unknown", "n/a", "TBA"])
        assert.equal(readFact(name, text), undefined);
      assert.equal(writeFact(name, {}), "");
    }
  });

  it("refuse what is doubtful, and name the cause", () => {
    for (const [name, text, cause] of [
      ["fee", "$1200", /add its currency/],
      ["fee", "1200", /add its currency/],
      ["fee", "500-900 EUR", /not an amount/],
      ["fee", "-5 EUR", /not an amount/],
      ["h5", "3.5", /not a number such as 35/],
      ["openAccess", "maybe", /full, hybrid or none/],
      ["url", "javascript:alert(1)", /not a web address/],
      ["issn", "12345", /not an ISSN/],
      ["deadlines", "03/04/2030", /2030-04-03 or 2030-03-04/],
      ["scope", "x".repeat(20_001), /longer than 20,000/],
    ])
      assert.throws(() => readFact(name, text), cause);
  });
});
