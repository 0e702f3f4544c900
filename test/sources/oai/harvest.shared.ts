import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { createRequire } from "node:module";
import { join } from "node:path";
import express from "express";
import { packagePath } from "../../../src/common/package.js";
import { oaiProvider } from "../../../src/demo/oai-provider.js";
import { generateUniversity } from "../../../src/demo/university.js";
import { cli } from "../../support/cli.js";
import { harvested, listen, oaiError, startHarvester, startRepository } from "../../support/repository.js";
import { scratchFolder } from "../../support/scratch.js";

const HOSTS = packagePath("../shared/hosts");
const recording = (...path) => readFileSync(join(HOSTS, ...path));

describe("the oai-pmh package, as an independent client", () => {
  it("lists the same identifiers from the demo repository as a harvest stores", async () => {
    const { name, works, sets } = generateUniversity("https://demo.example");
    const url = await listen(
      createPlainServer(express().use(oaiProvider({ name, works: () => works, sets }))),
    );
    const harvester = await startHarvester();
    await harvester.harvest(url);

    const { OaiPmh } = createRequire(import.meta.url)("oai-pmh");
    const theirs = [];
    for await (const header of new OaiPmh(url).listIdentifiers({ metadataPrefix: "dim" }))
      theirs.push(header.identifier);
    assert.equal(theirs.length, works.length);
    assert.deepEqual((await harvester.works()).map(({ id }) => id).sort(), theirs.sort());
  });
});

describe("a recorded page, served as a whole list", () => {
  const expected = JSON.parse(recording("oai", "expected.json"));
  const lists = Object.keys(expected).filter((file) => recording("oai", file).includes("<ListRecords"));
  for (const file of lists) {
    it(`${file} is harvested record for record`, async () => {
      const { report } = await harvested({
        fault: (asked, response) =>
          response.send(asked.resumptionToken ? oaiError("noRecordsMatch") : recording("oai", file)),
      });
      assert.equal(report.error, undefined);
      assert.equal(report.added + report.unusable, expected[file].records);
    });
  }
});

describe("a recorded OJS site", () => {
  for (const version of readdirSync(join(HOSTS, "ojs")).filter((name) => /^[\d.]+$/.test(name))) {
    it(`of version ${version} is recognised, and its journals named`, async () => {
      const { report, works } = await harvested({
        fault: ({ verb, metadataPrefix }, response) =>
          response.send(
            recording("ojs", version, `${["site", verb, metadataPrefix].filter(Boolean).join("-")}.xml`),
          ),
      });
      assert.deepEqual([report.error, report.source.platform], [undefined, "ojs"]);
      assert.deepEqual(
        new Set((await works()).map(({ venue }) => venue)),
        new Set(["Journal of Imaginary Soils", "Tidal Computing; Letters & Notes"]),
      );
    });
  }
});

describe("a certificate from a campus authority", () => {
  it("is refused with advice, and accepted once NODE_EXTRA_CA_CERTS names the authority", async () => {
    const folder = scratchFolder();
    const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
    const request =
      "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=made-up -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    const { app } = await startRepository();
    const origin = await listen(createServer({ key: readFileSync(key), cert: readFileSync(cert) }, app));
    const command = ["harvest", origin.replace("http://", ""), "--data", folder];

    assert.match((await cli(command)).stderr, /certificate .* is not trusted .* NODE_EXTRA_CA_CERTS/);
    assert.match((await cli(command, { env: { NODE_EXTRA_CA_CERTS: cert } })).stdout, /https:.* 9 added/);
  });
});
