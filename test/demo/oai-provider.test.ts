import assert from "node:assert/strict";
import express from "express";
import fc from "fast-check";
import request from "supertest";
import { parseStringPromise } from "xml2js";
import { oaiProvider } from "../../src/demo/oai-provider.js";

// All records here are made up.
const thesis = {
  id: "oai:test:1/1",
  type: "thesis",
  title: "Tides & <eddies>",
  abstract: "How tides mix estuaries.",
  authors: ["Okafor, Ada"],
  advisors: ["Lind, Per", "Sato, Mei"],
  advisorIds: ["", "staff-7"],
  committee: ["Roy, Anu"],
  degree: "Doctoral",
  year: 2021,
  datestamp: "2021-06-01T12:00:00Z",
  sets: ["science:ocean"],
};
const withdrawn = { id: "oai:test:1/2", title: "Withdrawn", deleted: true, datestamp: "2022-01-01" };
const sets = { science: "Science", "science:ocean": "Oceanography", arts: "Arts" };

const site = (works, more = {}) =>
  express().use("/oai", oaiProvider({ name: "Test", works: () => works, sets, ...more }));
const parse = async (response) => (await parseStringPromise(response.text))["OAI-PMH"];
const ask = async (app, query) => parse(await request(app).get("/oai").query(query).expect(200));

async function listAll(app, selection = {}) {
  const identifiers = [];
  let query = { metadataPrefix: "dim", ...selection };
  for (;;) {
    const reply = await ask(app, { verb: "ListIdentifiers", ...query });
    if (reply.error?.[0].$.code === "noRecordsMatch") return identifiers;
    const [{ header, resumptionToken: [token] = [] }] = reply.ListIdentifiers;
    if (token) assert.equal(Number(token.$.cursor), identifiers.length);
    identifiers.push(...header.map(({ identifier }) => identifier[0]));
    if (token && !token._) assert.equal(Number(token.$.completeListSize), identifiers.length);
    if (!token?._) return identifiers;
    query = { resumptionToken: token._ };
  }
}

async function metadataOf(work, metadataPrefix) {
  const reply = await ask(site([work]), { verb: "GetRecord", identifier: work.id, metadataPrefix });
  return Object.values(reply.GetRecord[0].record[0].metadata[0])[0][0];
}

describe("the OAI-PMH provider", () => {
  const app = site([thesis, withdrawn]);

  it("identifies itself, by GET and by POST", async () => {
    const posted = await parse(await request(app).post("/oai").type("form").send({ verb: "Identify" }));
    for (const reply of [posted, await ask(app, { verb: "Identify" })]) {
      assert.deepEqual(reply.Identify[0].repositoryName, ["Test"]);
      assert.match(reply.Identify[0].baseURL[0], /^http:\/\/127\.0\.0\.1:\d+\/oai$/);
    }
  });

  it("lists its formats and sets", async () => {
    const [{ metadataFormat }] = (await ask(app, { verb: "ListMetadataFormats" })).ListMetadataFormats;
    assert.deepEqual(
      metadataFormat.flatMap(({ metadataPrefix }) => metadataPrefix),
      ["oai_dc", "dim"],
    );
    const [{ set }] = (await ask(app, { verb: "ListSets" })).ListSets;
    assert.deepEqual(Object.fromEntries(set.map(({ setSpec, setName }) => [setSpec[0], setName[0]])), sets);
  });

  it("keeps roles and authority ids in dim", async () => {
    const fields = (await metadataOf(thesis, "dim"))["dim:field"];
    const contributors = fields.filter(({ $ }) => $.element === "contributor");
    assert.deepEqual(
      contributors.map(({ $, _ }) => [$.qualifier, _, $.authority]),
      [
        ["author", "Okafor, Ada", undefined],
        ["advisor", "Lind, Per", undefined],
        ["advisor", "Sato, Mei", "staff-7"],
        ["committeeMember", "Roy, Anu", undefined],
      ],
    );
  });

  it("loses roles in oai_dc, as DSpace does", async () => {
    const metadata = await metadataOf(thesis, "oai_dc");
    assert.deepEqual(metadata["dc:creator"], ["Okafor, Ada"]);
    assert.deepEqual(metadata["dc:contributor"], ["Lind, Per", "Sato, Mei", "Roy, Anu"]);
  });

  it("keeps text as text and leaves out what XML forbids", async () => {
    const title = 'a\u0000\u000b\ud800\uffff "b" ]]> &amp; </dc:title> 𝛼\r\nc';
    const metadata = await metadataOf({ id: "x", title }, "oai_dc");
    assert.deepEqual(metadata["dc:title"], ['a "b" ]]> &amp; </dc:title> 𝛼\r\nc']);
  });

  it("gives a deleted record a header and no metadata", async () => {
    const [{ record }] = (await ask(app, { verb: "ListRecords", metadataPrefix: "dim" })).ListRecords;
    assert.equal(record[1].header[0].$.status, "deleted");
    assert.equal(record[1].metadata, undefined);
  });

  it("pages through exactly the works that a plain filter selects", async () => {
    const day = fc.integer({ min: 1, max: 9 }).map((number) => `2021-01-0${number}`);
    const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
    const set = fc.constantFrom(...Object.keys(sets));
    const rows = fc.array(fc.tuple(day, set), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(rows, maybe(day), maybe(day), maybe(set), async (rows, from, until, set) => {
        fc.pre(!(from > until));
        const works = rows.map(([day, spec], id) => ({
          id: `w${id}`,
          title: "T",
          day,
          datestamp: `${day}T10:00:00Z`,
          sets: [spec],
        }));
        const expected = works.filter(
          (work) => !(work.day < from) && !(work.day > until) && work.sets[0].startsWith(set ?? ""),
        );
        assert.deepEqual(
          await listAll(site(works, { pageSize: 3 }), { from, until, set }),
          expected.map(({ id }) => id),
        );
      }),
    );
  });

  it("reads only a page of a large corpus to serve a page", async () => {
    const read = new Set();
    const works = Array.from({ length: 5000 }, (_, number) => ({
      id: `w${number}`,
      title: "T",
      get datestamp() {
        read.add(number);
        return "2021-01-01";
      },
    }));
    const first = await ask(site(works), { verb: "ListRecords", metadataPrefix: "dim" });
    await ask(site(works), {
      verb: "ListRecords",
      resumptionToken: first.ListRecords[0].resumptionToken[0]._,
    });
    assert.equal(read.size, 201);
  });

  const list = "verb=ListRecords&metadataPrefix=dim";
  for (const [query, code] of [
    ["", "badVerb"],
    ["verb=constructor", "badVerb"],
    ["verb=Identify&verb=Identify", "badVerb"],
    ["verb=Identify&set=arts", "badArgument"],
    ["verb=ListRecords", "badArgument"],
    [`${list}&set=arts&set=science`, "badArgument"],
    [`${list}&resumptionToken=x`, "badArgument"],
    [`${list}&from=2021-02-30`, "badArgument"],
    [`${list}&from=2021-01-01&until=2022-01-01T00:00:00Z`, "badArgument"],
    [`${list}&from=2022-01-01&until=2021-01-01`, "badArgument"],
    [`${list}&from=2030-01-01`, "noRecordsMatch"],
    ["verb=ListRecords&metadataPrefix=mods", "cannotDisseminateFormat"],
    ["verb=ListRecords&resumptionToken=x", "badResumptionToken"],
    ["verb=ListSets&resumptionToken=x", "badResumptionToken"],
    ["verb=GetRecord&metadataPrefix=dim&identifier=x", "idDoesNotExist"],
    ["verb=ListMetadataFormats&identifier=x", "idDoesNotExist"],
  ]) {
    it(`answers ?${query} with ${code}`, async () => {
      const reply = await ask(app, query);
      assert.equal(reply.error[0].$.code, code);
      assert.equal(Boolean(reply.request[0].$), !["badVerb", "badArgument"].includes(code));
    });
  }

  it("says so when it has no sets", async () => {
    for (const query of ["verb=ListSets", `${list}&set=arts`]) {
      assert.equal((await ask(site([thesis], { sets: undefined }), query)).error[0].$.code, "noSetHierarchy");
    }
  });
});
