import assert from "node:assert/strict";
import { cleanName } from "../../../src/sources/clean/names.js";

describe("a name with its role written into it", () => {
  it("loses the role", () => {
    const written = [
      "Çevirmen: Ada Örnek",
      "Ejemplo, Ada, miembro del comité",
      "Example, Ada, degree supervisor.",
    ];
    assert.deepEqual(written.map(cleanName), ["Ada Örnek", "Ejemplo, Ada", "Example, Ada"]);
  });
});
