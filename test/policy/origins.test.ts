import assert from "node:assert/strict";
import { itemPageOrigins } from "../../src/policy/origins.js";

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
    assert.deepEqual(
      [...itemPageOrigins([...works, ...others])],
      ["http://repo.example", "https://repo.example", "https://journal.example:8443"],
    );
  });
});
