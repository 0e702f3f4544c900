import assert from "node:assert/strict";
import { Table } from "../../src/corpus/catalogue/table.js";
import { ItemPageOrigins } from "../../src/policy/origins.js";

describe("the origins of item pages", () => {
  it("are those that a source's records commonly lead to, less resolvers, strays and imported works", () => {
    const works = Array.from({ length: 40 }, (_, at) => ({
      source: 1,
      url: `http://hdl.handle.net/123/${at}`,
      urls: [`http://Repo.example/handle/123/${at}`, ...(at === 0 ? ["https://depositor.example/me"] : [])],
    }));
    const others = [
      { source: 2, url: "https://journal.example:8443/article/view/1" },
      { source: 0, url: "https://publisher.example/1" },
    ];
    const table = new Table();
    const origins = new ItemPageOrigins(table);
    [...works, ...others].forEach((work, key) => table.set(key, work));

    for (const origin of ["http://repo.example", "https://repo.example", "https://journal.example:8443"])
      assert.ok(origins.has(origin), origin);
    for (const origin of ["http://hdl.handle.net", "https://depositor.example", "https://publisher.example"])
      assert.ok(!origins.has(origin), origin);

    table.set(works.length, undefined);
    assert.ok(!origins.has("https://journal.example:8443"));
  });
});
