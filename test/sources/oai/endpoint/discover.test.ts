import assert from "node:assert/strict";
import { createServer } from "node:http";
import { readAddress } from "../../../../src/sources/oai/endpoint/address.js";
import { recognisePlatform } from "../../../../src/sources/oai/endpoint/describe.js";
import { parseXml } from "../../../../src/sources/oai/xml/parser.js";
import { listSources } from "../../../../src/store/sources.js";
import { currentRevision } from "../../../../src/store/store.js";
import {
  deadAddress,
  harvested,
  listen,
  madeUpWorks,
  startHarvester,
  startRepository,
} from "../../../support/repository.js";

const website = (html) => listen(createServer((_, response) => response.end(`<!DOCTYPE html>${html}`)));

describe("an address", () => {
  it("loses the request that was pasted with it, except for its set", () => {
    const { urls, set } = readAddress(
      " https://x.example/i.php?page=oai&verb=ListRecords&metadataPrefix=oai_dc&set=a%3Ab#top ",
    );
    assert.deepEqual([urls.map(String), set], [["https://x.example/i.php?page=oai"], "a:b"]);
  });

  it("is tried as https and then as http if it has no scheme", () => {
    assert.deepEqual(readAddress("x.example:8080/oai?verb=Identify").urls.map(String), [
      "https://x.example:8080/oai",
      "http://x.example:8080/oai",
    ]);
  });

  it("must be http or https, and hold no password", () => {
    for (const text of [
      "file:///tmp/feed.xml",
      "ftp://x.example",
      "data:text/xml,x",
      "",
      "two words",
      "/tmp/feed.xml",
      "./feed.xml",
    ]) {
      assert.throws(() => readAddress(text), /is not an http or https address/, text);
    }
    assert.throws(
      () => readAddress("https://ada:secret@x.example"),
      (error) => !error.message.includes("secret"),
    );
  });
});

describe("finding the endpoint", () => {
  for (const [typed, path] of [
    ["", "/server/oai/request"],
    ["/home", "/server/oai/request"],
    ["/xmlui/handle/123/4", "/oai/request"],
    ["/oai", "/oai/request"],
    ["/", "/cgi/oai2"],
    ["/ojs/", "/ojs/index.php/index/oai"],
    ["/index.php/soil", "/index.php/soil/oai"],
    ["/index.php/soil/index", "/index.php/soil/oai"],
    ["/index.php/soil/article/view/12", "/index.php/soil/oai"],
  ]) {
    it(`leads from "${typed}" to ${path}, and to the same source next time`, async () => {
      const repository = await startRepository({ path, works: madeUpWorks(1) });
      const { harvest, store } = await startHarvester();
      await harvest(repository.origin + typed);
      await harvest(`${repository.url}?verb=Identify`.replace("http://", ""));
      assert.deepEqual(
        (await listSources(store)).map(({ url }) => url),
        [repository.url],
      );
    });
  }

  it("finds a DSpace backend on another host that the home page mentions", async () => {
    const repository = await startRepository({ path: "/server/oai/request" });
    const home = await website(`<link rel="search" href="${repository.origin}/server/opensearch/service">`);
    assert.equal((await (await startHarvester()).harvest(home)).source.url, repository.url);
  });

  it("does not take a mistyped journal for the whole site", async () => {
    const repository = await startRepository({ path: "/index.php/index/oai" });
    await assert.rejects(
      (await startHarvester()).harvest(`${repository.origin}/index.php/soyl`),
      /is not an OAI-PMH endpoint/,
    );
  });

  it("says why an address is no good, and leaves the store untouched", async () => {
    const { harvest, store } = await harvested();
    const before = [await currentRevision(store), await listSources(store)];
    await assert.rejects(harvest(await deadAddress()), /cannot be reached \(the connection was refused\)/);
    await assert.rejects(harvest(await website("Welcome")), /is not an OAI-PMH endpoint .* none was found/);
    assert.deepEqual([await currentRevision(store), await listSources(store)], before);
  });

  it("gives up on a server that never answers", async () => {
    const { harvest } = await startHarvester({ "harvest.timeoutSeconds": 0.1 });
    await assert.rejects(harvest(await listen(createServer())), /did not answer within 0.1 seconds/);
  });
});

describe("the platform", () => {
  const identity = (description) =>
    parseXml(`<Identify><description>${description}</description></Identify>`);

  it("shows in its formats, in its description of itself, or in its path", () => {
    const dim = { prefix: "dim", namespace: "http://www.dspace.org/xmlns/dspace/dim" };
    const url = "https://x.example/feed";
    assert.equal(recognisePlatform(url, undefined, [dim]), "dspace");
    assert.equal(
      recognisePlatform(url, identity("<toolkit><title>Open Journal Systems</title></toolkit>"), []),
      "ojs",
    );
    assert.equal(
      recognisePlatform(url, identity("<comment>This system is running EPrints 3.4</comment>"), []),
      "eprints",
    );
    assert.equal(recognisePlatform("https://x.example/cgi/oai2", undefined, []), "eprints");
    assert.equal(
      recognisePlatform(url, identity("<eprints><content>Preprints</content></eprints>"), []),
      "other",
    );
  });
});
