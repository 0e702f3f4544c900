import assert from "node:assert/strict";
import { merge, split, undo } from "../../src/corpus/identity/decisions.js";
import { listJobs } from "../../src/jobs/jobs.js";
import { rosterOf } from "../../src/office/current-roster.js";
import { removeFromRoster } from "../../src/office/edits.js";
import { factsOfRow, rowOfEntry } from "../../src/office/roster-rows.js";
import { availabilityOf } from "../../src/office/roster.js";
import { readOfficeRecords } from "../../src/store/office.js";
import { names, SOIL, STARS } from "../support/college.js";
import { faculty, thesis, THESES } from "../support/faculty.js";

const untrained = () => faculty(THESES, { trained: false });
const entries = async ({ store }) => (await readOfficeRecords(store)).roster;
const listedNames = async (site) => {
  const { gate } = await site.now();
  return [...rosterOf(gate).entries.keys()].map((id) => gate.catalogue.entity(id).name).sort();
};

describe("importing a roster", () => {
  it("matches names however they are written, and reports the loose, the unmatched and the ambiguous", async () => {
    const site = await untrained();
    const table =
      "Name;Status\nProf. Ines MARLOWE;Available\nT. Okonkwo;On leave\nSam Rivers;full\nYara Quill;available";
    const { summary, messages } = await site.load("roster", table);
    assert.equal(summary, "3 people added to the roster, 0 updated, 0 unchanged; 1 row left out.");
    assert.match(messages[0], /"T\. Okonkwo" was taken for Okonkwo, Theo/);
    assert.match(messages[1], /"Sam Rivers" is ambiguous: it may be Rivers, Sam \(p\d+, 1 work\) or Rivers/);
    assert.match(messages[2], /"Yara Quill" is unmatched/);
    assert.deepEqual(await listedNames(site), ["Marlowe, Ines", "Okonkwo, Theo", "Yara Quill"]);

    assert.match(
      (await site.load("roster", table)).summary,
      /^0 people added to the roster, 0 updated, 3 unchanged/,
    );
    assert.deepEqual(
      (await listJobs(site.store)).map(({ kind }) => kind),
      ["train"],
    );
  });

  it("tells namesakes apart by ORCID or department, and refuses an id that is someone else's", async () => {
    const site = await untrained();
    const rows = [
      "Sam Rivers,full,0000-0002-1825-0097,,",
      "Sam Rivers,left,,Astronomy,",
      `Yara Quill,left,,,${await site.id("Marlowe, Ines")}`,
    ];
    const { messages } = await site.load("roster", ["name,status,orcid,department,id", ...rows].join("\n"));
    assert.match(messages.join(), /its id is that of Marlowe, Ines/);
    const { gate } = await site.now();
    const byKey = (await entries(site)).map(({ person, status }) => [
      gate.entity(person).identifiers[0].slice(-4),
      status,
    ]);
    assert.deepEqual(Object.fromEntries(byKey), { "0097": "full", 3700: "left" });
  });

  it("says when a listed person may have a second record", async () => {
    const advisors = ["Hale, N.", "Hale, Neil", "Hale, Nora"];
    const site = await faculty(
      advisors.map((name, at) => thesis(`h${at}`, "Ito, Wen", [name], "MA", 2020, `Study ${at}`)),
      { trained: false },
    );
    const { messages } = await site.load("roster", "name,status\nNora Hale,left");
    assert.match(messages.join(), new RegExp(`"Nora Hale" may also be ${await site.id("Hale, N.")};`));
  });

  it("changes nothing if a row is at fault, and names the row and the value", async () => {
    const site = await untrained();
    const faults = {
      "Theo Okonkwo,maybe,,,": /status is "maybe"; write available, full/,
      "Theo Okonkwo,leave,03/04/2030,,": /write 2030-04-03 or 2030-03-04/,
      "Theo Okonkwo,leave,soon,,": /leaveUntil is "soon"/,
      "Theo Okonkwo,full,,-1,": /capacity is "-1"/,
      "Theo Okonkwo,full,,,javascript:alert(1)": /url is "javascript/,
      '"Marlowe, Ines",left,,,': /is also on (?:line|row) 2/,
    };
    for (const [row, message] of Object.entries(faults)) {
      const table = `name,status,leave until,capacity,profile link\nInes Marlowe,available,,,\n${row}`;
      await assert.rejects(site.load("roster", table), ({ messages }) => message.test(messages.join()), row);
    }
    assert.deepEqual(await entries(site), []);
  });

  it("keeps what a later file has no column for, but not the dates of an old leave", async () => {
    const site = await untrained();
    await site.load("roster", "name,status,until,interests,load\nInes Marlowe,leave,31.12.2099,peat,2");
    await site.load("roster", "name,status,load\nInes Marlowe,available,");
    const [{ person, ...facts }] = await entries(site);
    assert.equal(`p${person}`, await site.id("Marlowe, Ines"));
    assert.deepEqual(facts, { name: "Ines Marlowe", status: "available", interests: "peat" });
  });

  it("reads a load however its number is written", () => {
    for (const load of ["2.5", "2,5", "2.50E+00", "２．５"])
      assert.equal(factsOfRow({ name: "Yara Quill", status: "full", load }).load, 2.5);
  });

  it("reads back the row that it writes", () => {
    const facts = {
      ...{
        name: "Quill, Yara",
        status: "leave",
        leaveFrom: "2030-01-01",
        leaveUntil: "2030-06-30",
        capacity: 6,
      },
      ...{ load: 2.5, role: "co-supervisor", degrees: ["master", "doctoral"], department: "Letters" },
      ...{
        institution: "South College",
        place: "Porto",
        languages: ["en", "pt"],
        url: "https://college.example/yq",
      },
      ...{ interests: "sagas; runes", note: "Writing a book" },
    };
    assert.deepEqual(factsOfRow(rowOfEntry({ ...facts, person: 1 })), facts);
  });
});

describe("a newcomer on the roster", () => {
  it("is found by their interests, keeps their id when works arrive, and goes with their entry", async () => {
    const site = await untrained();
    await site.load(
      "roster",
      "name,status,interests\nYara Quill,available,volcanic glass and obsidian tools\nInes Marlowe,available,\nZeno Pratt,available,soil",
    );
    await site.train({ only: "supervisors" });
    const [first] = (await site.ask({ title: "Obsidian tools" })).results;
    assert.deepEqual([first.name, first.works, first.evidence[0].kind], ["Yara Quill", 0, "statement"]);

    await site.add([thesis("t10", "Ito, Wen", ["QUILL, Yara"], "MSc", 2024, "Glass knives")]);
    const { gate } = await site.now();
    assert.deepEqual(gate.entity(Number(first.id.slice(1))).aliases, ["QUILL, Yara", "Yara Quill"]);

    await site.load("roster", "name,status\nYara Quill,full\nInes Marlowe,full");
    assert.ok(names(await site.ask(SOIL)).includes("Zeno Pratt"));
    await removeFromRoster(site.store, (await site.person("Zeno Pratt")).id);
    assert.ok(!names(await site.ask(SOIL)).includes("Zeno Pratt"));
  });

  it("who states no interests is found by their own thesis", async () => {
    const site = await untrained();
    await site.load("roster", "name,status\nRiikka Eskola,available\nInes Marlowe,available");
    await site.train({ only: "supervisors" });
    const [{ name, supervisedSimilar, evidence }] = (await site.ask({ title: "Dust around newborn stars" }))
      .results;
    assert.deepEqual([name, supervisedSimilar, evidence[0].sourceId], ["Eskola, Riikka", false, "t6"]);
  });

  it("can be merged with someone known under another name, and parted again", async () => {
    const site = await untrained();
    await site.load("roster", "name,status\nSaga Holm,available");
    await merge(site.store, [await site.id("Saga Holm"), await site.id("Lindqvist, Saga")]);
    const { gate } = await site.now();
    const [id] = rosterOf(gate).entries.keys();
    assert.deepEqual(gate.entity(id).aliases, ["Lindqvist, Saga", "Saga Holm"]);
    await split(site.store, `p${id}`, { spellings: ["Saga Holm"] });
    assert.deepEqual(await listedNames(site), ["Saga Holm"]);
    await undo(site.store);
    assert.equal((await site.now()).gate.entity(id).aliases.length, 2);
  });
});

describe("availability", () => {
  it("follows status, load and the dates of a leave", () => {
    const on = (facts) => availabilityOf(facts, "2030-06-15");
    assert.equal(on(undefined), "unconfirmed");
    assert.equal(on({ status: "emeritus" }), "unconfirmed");
    assert.equal(on({ status: "available", capacity: 3, load: 2 }), "available");
    assert.equal(on({ status: "available", capacity: 3, load: 3 }), "unavailable");
    assert.equal(on({ status: "available", leaveFrom: "2030-06-15" }), "unavailable");
    assert.equal(on({ status: "leave" }), "unavailable");
    assert.equal(on({ status: "leave", leaveUntil: "2030-06-15" }), "unavailable");
    assert.equal(on({ status: "leave", leaveUntil: "2030-06-14" }), "available");
  });
});

describe("who is offered", () => {
  let site;
  const offered = async (filters, settings) =>
    names(await site.ask({ ...SOIL, abstract: STARS.title, filters }, settings)).sort();
  before(async () => (site = await faculty()));

  it("without a roster: every past supervisor, none as available, and the long inactive marked", async () => {
    const { results } = await site.ask(SOIL, { "office.contact": "grad@college.example" });
    const of = (name) => results.find((result) => result.name === name);
    assert.deepEqual(new Set(results.map(({ availability }) => availability)), new Set(["unconfirmed"]));
    assert.equal(of("Vantongeren, Hugo").inactive, true);
    const { inactive, department, firstYear, latestYear, degrees, topics, contact } = of("Marlowe, Ines");
    assert.deepEqual(
      [inactive, department, firstYear, latestYear, degrees, topics[0], contact],
      [
        undefined,
        "Soil Science",
        2012,
        2022,
        ["master", "doctoral"],
        "Drainage",
        "mailto:grad@college.example",
      ],
    );
  });

  it("by institution, place, department and language", async () => {
    const places = { "office.places": ["South College = Évora, Portugal"] };
    assert.ok(!(await offered({ institution: "south college" })).includes("Marlowe, Ines"));
    assert.deepEqual(
      await offered({ place: "evora" }, places),
      await offered({ institution: "South College" }),
    );
    assert.ok((await offered({ department: "Astronomy" })).includes("Okonkwo, Theo"));
    assert.ok(!(await offered({ department: "Astronomy" })).includes("Abara, Nkem"));
    const ballads = await site.ask({ title: "baladas medievais, clay soil", filters: { language: "pt-BR" } });
    assert.deepEqual(names(ballads), ["Lindqvist, Saga"]);
    assert.equal((await site.ask({ ...SOIL, filters: { department: "Law" } })).reasonCode, "none-eligible");
  });

  it("for a doctorate: nobody with bachelor theses alone, unless the roster says so", async () => {
    assert.ok((await offered({ degree: "bachelor" })).includes("Abara, Nkem"));
    assert.ok(!(await offered({ degree: "PhD" })).includes("Abara, Nkem"));
    await site.load("roster", "name,status,degrees\nNkem Abara,full,MSc; PhD");
    assert.ok((await offered({ degree: "PhD" })).includes("Abara, Nkem"));
    await assert.rejects(offered({ degree: "black belt" }), /filters\.degree must be bachelor/);
  });

  it("never those who left or died, even while the roster is partial", async () => {
    await site.load("roster", "name,status\nHugo Vantongeren,deceased");
    const found = await offered();
    assert.ok(!found.includes("Vantongeren, Hugo") && found.includes("Okonkwo, Theo"));
  });

  it("everyone still, when the roster holds only a leave that has not begun", async () => {
    const site = await faculty();
    await site.load(
      "roster",
      "name,status,leave from,leave until\nSaga Lindqvist,leave,2999-09-01,2999-12-31",
    );
    assert.equal(names(await site.ask(SOIL)).includes("Marlowe, Ines"), true);
  });

  it("only the listed once anyone is available, and without a word of reasons, leave or load", async () => {
    const table =
      "name,status,until,capacity,load,reason\nInes Marlowe,leave,2099-12-31,917,613,illness\nNkem Abara,available,,,,";
    await site.load("roster", table);
    const answer = await site.ask(SOIL);
    assert.deepEqual(await offered(), ["Abara, Nkem", "Marlowe, Ines"]);
    assert.doesNotMatch(JSON.stringify(answer), /leave|2099|illness|capacity|load|:(?:917|613)\b/);
    assert.deepEqual(await offered({ availability: ["available"] }), ["Abara, Nkem"]);
  });
});
