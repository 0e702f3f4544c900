import assert from "node:assert/strict";
import { outcomeOf } from "../../../src/jobs/jobs.js";
import { readChoices } from "../../../src/store/mappings.js";
import { listSources } from "../../../src/store/sources.js";
import { college, work } from "../../support/college.js";
import { jobIn, openConsole, wordsOf } from "../../support/console.js";
import { madeUpWork, startRepository } from "../../support/repository.js";

describe("the sources screens", () => {
  let site, admin, repository;
  before(async () => {
    site = await college([work("soil-0")]);
    admin = await openConsole(site);
    const thesis = {
      type: "thesis",
      degree: "PhD",
      advisors: ["Marlowe, Ines"],
      title: 'Tags like "x" & 1 < 2',
    };
    repository = await startRepository({ works: [madeUpWork(1, thesis), madeUpWork(2), madeUpWork(3)] });
  });

  it("previews a set without storing anything, and says what is wrong with an address", async () => {
    const { text } = await admin.post("/start/preview", { url: repository.url, set: "odd" }).expect(200);
    assert.deepEqual(text.match(/(?<=<h3 dir="auto">)[^<]+/g), [
      "Tags like &quot;x&quot; &amp; 1 &lt; 2",
      "Made-up study 3",
    ]);
    assert.deepEqual(await listSources(site.store), []);
    const refusal = await admin.post("/start/preview", { url: "ftp://college.example" }).expect(400);
    assert.match(refusal.text, /not an http or https address.*value="ftp:\/\/college.example"/s);
  });

  it("advises on a gap in its own words, closes it by a mapping, and removes the source", async () => {
    await outcomeOf(
      site.store,
      jobIn(await admin.post("/start/harvest", { url: repository.url, format: "oai_dc" })),
    );
    assert.match(
      wordsOf(await admin.get("/sources/readiness")),
      /Off Supervisors .* check the guess in the field mapping/,
    );
    assert.match(wordsOf(await admin.get("/sources/1/mapping")), /Advisor: Marlowe, Ines/);

    await admin
      .post("/sources/1/mapping", { field: ["dc.subject", "dc.email"], use: ["venue", "title"] })
      .expect(400);
    const saved = await admin.post("/sources/1/mapping", {
      field: ["dc.title", "dc.contributor"],
      use: ["preset", "thesisAdvisors"],
    });
    assert.deepEqual(await readChoices(site.store, 1), { "dc.contributor": "thesisAdvisors" });
    await outcomeOf(site.store, jobIn(saved));
    assert.match(wordsOf(await admin.get("/sources/readiness")), /Ready Supervisors/);

    await admin.post("/sources/1/remove").expect(400);
    await outcomeOf(site.store, jobIn(await admin.post("/sources/1/remove", { sure: "on" })));
    assert.deepEqual(await listSources(site.store), []);
  });
});
