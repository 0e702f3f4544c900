import assert from "node:assert/strict";
import { chooseTarget, resetChoices } from "../../../../src/sources/oai/mapping/choices.js";
import { openRecordReader } from "../../../../src/sources/oai/mapping/source-reader.js";
import { surveyRecords } from "../../../../src/sources/oai/mapping/survey.js";
import { removeSource, saveSource } from "../../../../src/store/sources.js";
import { scratchStore } from "../../../support/scratch.js";
import { fields, record } from "./records.js";

// A made-up DSpace that keeps things in fields of its own.
const SOURCE = {
  url: "https://example.org/oai",
  name: "Example",
  platform: "dspace",
  prefix: "dim",
  setNames: {},
};
const LOCAL = dimRecord({
  "dc.title": "Tides of clay",
  "dc.relation.ispartof": "Staff Output",
  "local.host": "Journal of Soils",
  "local.revista.volume": "Twelve",
  "local.betreuer": "Roe, Bo",
  "local.contact": "Bo Roe (bo@example.org)",
  "dc.creator.ID": "123.456.789-09",
  "dc.description": "Submitted by Cy Poe on 2020-01-01",
  "dc.description.provenance": "Checked by Cy Poe",
});

function dimRecord(values) {
  const elements = fields(values).map(({ name, value }) => {
    const [schema, element, qualifier = ""] = name.split(".");
    return `<field mdschema="${schema}" element="${element}" qualifier="${qualifier}">${value}</field>`;
  });
  return record(`<dim xmlns="http://www.dspace.org/xmlns/dspace/dim">${elements.join("")}</dim>`);
}

describe("the survey of a feed", () => {
  it("suggests uses by a field's name and by its values", () => {
    const suggested = surveyRecords([LOCAL], SOURCE, {}).fields.filter(({ suggestion }) => suggestion);
    assert.deepEqual(
      suggested.map(({ field, suggestion }) => [field, suggestion]),
      [
        ["local.betreuer", "advisors"],
        ["local.host", "venue"],
      ],
    );
  });

  it("shows no provenance, address or tax number", () => {
    assert.doesNotMatch(JSON.stringify(surveyRecords([LOCAL], SOURCE, {})), /Poe|@|456/);
  });

  it("lists a chosen field that no record has", () => {
    const { fields: listed } = surveyRecords([LOCAL], SOURCE, { "local.hots": "venue" });
    assert.equal(listed.find(({ field }) => field === "local.hots").records, 0);
  });
});

describe("an admin's choices", () => {
  let store;
  let source;
  const venue = async () => (await openRecordReader(store, source)).read(LOCAL).venue;
  beforeEach(async () => {
    store = await scratchStore();
    source = await saveSource(store, SOURCE);
  });

  it("come before the presets until they are reset", async () => {
    await chooseTarget(store, source.id, "Local.Host", "venue");
    assert.equal(await venue(), "Journal of Soils");
    assert.equal(await resetChoices(store, source.id, "local.host"), 1);
    assert.equal(await venue(), "Staff Output");
    await chooseTarget(store, source.id, "dc.relation.ispartof", "ignore");
    assert.equal(await venue(), undefined);
  });

  it("are refused, with the cause, for a private field, an unknown use or no field at all", async () => {
    await assert.rejects(
      chooseTarget(store, source.id, "dc.description.provenance", "abstract"),
      /personal data/,
    );
    await assert.rejects(
      chooseTarget(store, source.id, "local.host", "journal"),
      /cannot be used as "journal".*venue/,
    );
    await assert.rejects(chooseTarget(store, source.id, "venue", "local.host"), /not the name of a field/);
  });

  it("go with their source", async () => {
    await chooseTarget(store, source.id, "local.host", "venue");
    await removeSource(store, source.id);
    assert.equal(await resetChoices(store, source.id), 0);
  });
});
