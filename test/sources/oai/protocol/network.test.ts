import assert from "node:assert/strict";
import { createServer } from "node:http";
import { brotliCompressSync, deflateRawSync, gzipSync } from "node:zlib";
import { MAX_PAGE_MEGABYTES, MAX_REDIRECTS } from "../../../../src/sources/oai/protocol/network.js";
import { objectionToRedirect } from "../../../../src/sources/oai/protocol/redirects.js";
import {
  deadAddress,
  envelope,
  harvested,
  listen,
  startHarvester,
  startRepository,
  upTo,
} from "../../../support/repository.js";

const lists = (answer) => ({
  fault: (asked, response) => /^List(Rec|Ident)/.test(asked.verb) && answer(response, asked),
});

describe("a compressed reply", () => {
  const encoders = {
    gzip: gzipSync,
    "gzip, gzip": (xml) => gzipSync(gzipSync(xml)),
    deflate: deflateRawSync,
    br: brotliCompressSync,
  };
  for (const [encoding, encode] of Object.entries(encoders)) {
    it(`in ${encoding} is read like a plain one`, async () => {
      const { numbers } = await harvested({
        fault: (_, response) => void response.set("Content-Encoding", encoding),
        rewrite: (xml) => encode(xml),
      });
      assert.deepEqual(await numbers(), upTo(9));
    });
  }
});

describe("the limits on a reply", () => {
  it("refuse a page that is too large once it is inflated", async () => {
    const bomb = gzipSync(Buffer.alloc((MAX_PAGE_MEGABYTES + 1) * 2 ** 20, " "), { level: 1 });
    const { report } = await harvested(
      lists((response) => response.set("Content-Encoding", "gzip").send(bomb)),
    );
    assert.match(report.error, /larger than the limit of 32 MB/);
  });

  it("refuse a page that is nested too deep", async () => {
    const { report } = await harvested(lists((response) => response.send(envelope("<a>".repeat(200_000)))));
    assert.match(report.error, /nested deeper than the limit of 100 levels/);
  });

  it("refuse redirects without end", async () => {
    const { report, repository } = await harvested(
      lists((response, { url }) => response.status(302).set("Location", url).end()),
    );
    assert.match(report.error, /redirects more than the limit of 5 times/);
    assert.equal(repository.asked("ListRecords").length, MAX_REDIRECTS + 1);
  });
});

describe("the rule for redirects", () => {
  const place = (...addresses) => ({ url: new URL("https://x.example/"), addresses });
  const PUBLIC = ["203.0.113.9", "172.32.0.1", "2001:db8::1", "64:ff9b::cb00:7109"];
  const PRIVATE = [
    ...["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.31.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"],
    ...["::1", "::", "fd00::1", "fe80::1", "::ffff:10.0.0.1", "::ffff:7f00:1", "64:ff9b::a00:1"],
  ];

  it("forbids the way from a public host to a private address", () => {
    for (const to of PRIVATE) {
      for (const from of [place(PUBLIC[0]), place(), place(PUBLIC[0], "10.0.0.1")]) {
        assert.match(objectionToRedirect(from, place(PUBLIC[0], to)), /private address/, to);
      }
    }
  });

  it("allows every other way", () => {
    for (const to of PUBLIC) assert.equal(objectionToRedirect(place(PUBLIC[0]), place(to)), undefined, to);
    for (const to of [...PUBLIC, ...PRIVATE])
      assert.equal(objectionToRedirect(place("10.0.0.1"), place(to)), undefined, to);
  });

  it("allows only http and https", () => {
    for (const url of ["file:///feed.xml", "ftp://x.example/", "data:text/xml,x"]) {
      assert.match(
        objectionToRedirect(place("10.0.0.1"), { url: new URL(url), addresses: [] }),
        /only http and https/,
      );
    }
  });
});

describe("a proxy", () => {
  const VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);
  const original = { ...process.env };
  const setProxies = (values) => {
    for (const name of VARIABLES) delete process.env[name];
    for (const name of VARIABLES) if (name in values) process.env[name] = values[name];
  };
  afterEach(() => setProxies(original));

  // This address reaches the test's own server, yet is none of the loopback names that bypass a proxy.
  const notLoopback = (url) => url.replace("127.0.0.1", "0.0.0.0");

  it("in HTTP_PROXY is asked for each page, even if it is written without a scheme", async () => {
    const repository = await startRepository();
    setProxies({ HTTP_PROXY: repository.origin.replace("http://", "") });
    const { harvest, numbers } = await startHarvester();
    await harvest(`${notLoopback(await deadAddress())}/oai`);
    assert.deepEqual(await numbers(), upTo(9));
  });

  it("in HTTPS_PROXY is asked for a tunnel, and named if it refuses", async () => {
    const tunnels = [];
    const proxy = createServer().on("connect", (request, socket) => {
      tunnels.push(`https://${request.url}`);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    setProxies({ HTTPS_PROXY: await listen(proxy) });
    const url = notLoopback(await deadAddress()).replace("http:", "https:");
    await assert.rejects((await startHarvester()).harvest(url), /403.*HTTPS_PROXY/);
    assert.deepEqual(tunnels, [url]);
  });

  it("is passed by for hosts in NO_PROXY and for loopback", async () => {
    const repository = await startRepository();
    setProxies({ HTTP_PROXY: await deadAddress(), NO_PROXY: "x.example, 0.0.0.0" });
    for (const url of [notLoopback(repository.url), repository.url]) {
      assert.equal((await (await startHarvester()).harvest(url)).added, 9);
    }
  });
});
