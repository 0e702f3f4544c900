import assert from "node:assert/strict";
import { MAX_EMPTY_PAGES, MAX_RESTARTS } from "../../../../src/sources/oai/protocol/pages.js";
import { listSources } from "../../../../src/store/sources.js";
import {
  envelope,
  harvested,
  idOf,
  madeUpWork,
  madeUpWorks,
  oaiError,
  startHarvester,
  startRepository,
  times,
  upTo,
} from "../../../support/repository.js";

const TOKEN = /<resumptionToken[^>]*?(?:\/>|>.*?<\/resumptionToken>)/;
const onPage = (page, answer) => (asked, response) => asked.page === page && answer(response);
const withToken = (xml, token) => xml.replace(TOKEN, `<resumptionToken>${token}</resumptionToken>`);
const emptyPage = (token) =>
  envelope(`<ListRecords><resumptionToken>${token}</resumptionToken></ListRecords>`);

async function assertComplete(behaviour, expected = upTo(9)) {
  const outcome = await harvested(behaviour);
  assert.equal(outcome.report.error, undefined);
  assert.deepEqual(await outcome.numbers(), expected);
  return outcome;
}

describe("harvesting a repository that sends", () => {
  describe("damaged XML", () => {
    it("removes and counts characters that XML forbids, raw or as references", async () => {
      const { works, warnings } = await assertComplete({
        rewrite: (xml) => xml.replace("Made-up study 1", "Made\u0001-up\u000Bstudy&#2;&#xFFFE; 1"),
      });
      assert.equal((await works())[0].title, "Made-up study 1");
      assert.deepEqual(warnings, ["Removed 4 characters that XML forbids."]);
    });

    it("reads past broken UTF-8 and names the record that holds it", async () => {
      const { warnings } = await assertComplete({
        rewrite: (xml) => Buffer.from(xml.replace("study 5", "\u00E9tude 5"), "latin1"),
      });
      assert.deepEqual(warnings, [`Found badly encoded characters in 1 record (${idOf(5)}).`]);
    });

    it("fetches singly just the records of a page that does not parse", async () => {
      const { repository, report } = await assertComplete(
        { rewrite: (xml) => xml.replace("study 5", "<i>study 5") },
        [1, 2, 3, 4, 6, 7, 8, 9],
      );
      assert.deepEqual(
        repository.asked("GetRecord").map(({ identifier }) => identifier),
        [4, 5, 6].map(idOf),
      );
      assert.equal(report.skipped, 1);
    });

    for (const [damage, answer] of Object.entries({
      "cut short": (response) => response.send(envelope("<ListRecords><record>").slice(0, -10)),
      empty: (response) => response.end(),
      "broken off in mid-transfer": (response) =>
        response.write("<OAI-PMH>", () => response.destroy()) || true,
    })) {
      it(`asks again for a page that is ${damage}`, async () => {
        const { repository } = await assertComplete({ fault: times(2, onPage(2, answer)) });
        assert.deepEqual(
          repository.asked("ListRecords").map(({ page }) => page),
          [1, 2, 2, 2, 3],
        );
      });

      it(`never takes a page that stays ${damage} for the end`, async () => {
        const { report } = await harvested({
          fault: (asked, response) => asked.resumptionToken && answer(response),
        });
        assert.match(report.error, /cannot be used, as it is (cut short|empty)/);
      });
    }

    it("ignores PHP notices around the XML and declarations inside it", async () => {
      const notice = "<br />\n<b>Notice</b>: Undefined index & more in <b>oai.php</b><br>";
      await assertComplete({
        rewrite: (xml) => notice + xml.replaceAll("<metadata>", '<metadata><?xml version="1.0"?>') + notice,
      });
    });

    it("reads an envelope whose elements have a prefix", async () => {
      const { report } = await assertComplete({
        rewrite: (xml) => xml.replace(/<(\/?)(?=[\w-]+[\s/>])/g, "<$1oai:").replace("xmlns=", "xmlns:oai="),
      });
      assert.equal(report.source.name, "Made-up Repository");
    });

    it("resolves namespaces that are declared on the root alone", async () => {
      const declaration = ' xmlns:dim="http://www.dspace.org/xmlns/dspace/dim"';
      const rewrite = (xml) => xml.replaceAll(declaration, "").replace("<OAI-PMH", `<OAI-PMH${declaration}`);
      const { works } = await assertComplete({ rewrite });
      assert.deepEqual(await works(), await (await harvested()).works());
    });

    it("reads a page of exactly one record", async () => {
      await assertComplete({ works: madeUpWorks(1) }, [1]);
      await assertComplete({ works: madeUpWorks(4) }, upTo(4));
    });
  });

  describe("troublesome tokens", () => {
    const expired = (response) => response.send(oaiError("badResumptionToken"));

    it("begins the list again when a token has expired", async () => {
      const { repository } = await assertComplete({ fault: times(1, onPage(3, expired)) });
      assert.deepEqual(
        repository.asked("ListRecords").map(({ page }) => page),
        [1, 2, 3, 1, 2, 3],
      );
    });

    it("gives up when tokens expire every time", async () => {
      const { repository, report } = await harvested({ fault: onPage(2, expired) });
      assert.match(report.error, /rejects its own resumption tokens/);
      assert.equal(repository.asked("ListRecords").length, 2 * (MAX_RESTARTS + 1));
    });

    it("sends a token back as it came, encoded once and with the verb alone", async () => {
      const { repository } = await assertComplete(
        {
          rewrite: (xml) => withToken(xml, "\n a%3Ab  c+d&amp;set=é/#? \n"),
          fault: (asked, response) => asked.resumptionToken && response.send(emptyPage("")),
        },
        upTo(3),
      );
      assert.equal(
        repository.requests.at(-1).url,
        "/oai?verb=ListRecords&resumptionToken=a%253Ab%20%20c%2Bd%26set%3D%C3%A9%2F%23%3F",
      );
    });

    for (const last of [
      '<resumptionToken cursor="6" completeListSize="9"/>',
      "<resumptionToken>\n </resumptionToken>",
      "",
    ]) {
      it(`ends the list at ${JSON.stringify(last)}`, async () => {
        const { repository } = await assertComplete({
          rewrite: (xml, { page }) => (page === 3 ? xml.replace(TOKEN, last) : xml),
        });
        assert.equal(repository.asked("ListRecords").length, 3);
      });
    }

    it("stops when a token repeats and brings nothing new", async () => {
      const { report, repository } = await harvested({ rewrite: (xml) => withToken(xml, "dim////3/3/9") });
      assert.match(report.error, /the same pages over and over/);
      assert.ok(repository.asked("ListRecords").length <= 4);
    });

    it("stops when ever new tokens bring the same records", async () => {
      let issued = 0;
      const { report } = await harvested({ rewrite: (xml) => withToken(xml, `dim////3/3/${++issued}`) });
      assert.match(report.error, /the same pages over and over/);
    });

    it("follows one token for as long as it brings new records", async () => {
      const tokens = [];
      await assertComplete({
        rewrite: (xml) =>
          xml.replace(
            />(dim\/[^<]+)<\/resumptionToken/,
            (_, real) => tokens.push(real) && ">scroll</resumptionToken",
          ),
        fault: (asked, response) => {
          if (asked.resumptionToken !== "scroll") return false;
          response.redirect(`/oai?verb=ListRecords&resumptionToken=${tokens.at(-1)}`);
          return true;
        },
      });
    });

    it("goes on past an empty page that has a token", async () => {
      await assertComplete({
        fault: times(
          1,
          onPage(1, (response) => response.send(emptyPage("dim////0/0/9"))),
        ),
      });
    });

    it("reports a list of empty pages without end as incomplete", async () => {
      let issued = 0;
      const { report } = await harvested({
        fault: (asked, response) => asked.verb === "ListRecords" && response.send(emptyPage(++issued)),
      });
      assert.match(report.error, new RegExp(`more than ${MAX_EMPTY_PAGES} empty pages`));
    });

    for (const [name, end] of Object.entries({
      "an empty list": envelope("<ListRecords/>"),
      noRecordsMatch: oaiError("noRecordsMatch"),
    })) {
      it(`takes ${name} after the last full page for the end`, async () => {
        const { repository } = await assertComplete({
          rewrite: (xml, { page }) => (page === 3 ? withToken(xml, "dim////9/9/9") : xml),
          fault: onPage(4, (response) => response.send(end)),
        });
        assert.equal(repository.requests.at(-1).page, 4);
      });
    }

    for (const size of ["2", "500", "many"]) {
      it(`lists to the end when completeListSize is "${size}"`, async () => {
        const { warnings } = await assertComplete({
          rewrite: (xml) =>
            xml.replace(/completeListSize="9" cursor="\d+"/, `completeListSize="${size}" cursor="1"`),
        });
        assert.deepEqual(warnings, size === "500" ? ["The source announced 500 records but listed 9."] : []);
      });
    }

    it("fetches singly what a list that ends before its announced size leaves out", async () => {
      await assertComplete({ rewrite: (xml, { page }) => (page === 2 ? withToken(xml, "") : xml) });
    });

    it("deletes only what the server disowns when a list ends before its announced size", async () => {
      const { repository, harvest, numbers } = await harvested();
      repository.works.splice(7, 1);
      repository.rewrite = (xml) => xml.replace(/>dim\/[^<]+<\/resumptionToken/, "></resumptionToken");
      await harvest(repository.url, { full: true });
      assert.deepEqual(await numbers(), [1, 2, 3, 4, 5, 6, 7, 9]);
    });
  });

  describe("HTTP trouble", () => {
    it("falls back to single records when one item breaks a page, and asks for it again next time", async () => {
      const { repository, report, warnings, harvest, numbers } = await assertComplete(
        {
          fault: (asked, response) =>
            (asked.page === 2 || asked.identifier === idOf(5)) && response.sendStatus(500),
        },
        [1, 2, 3, 4, 6, 7, 8, 9],
      );
      assert.equal(report.skipped, 1);
      assert.equal(warnings.at(-1), `The source failed to send 1 record (${idOf(5)}).`);

      repository.fault = undefined;
      assert.equal((await harvest(repository.url)).full, false);
      assert.deepEqual(await numbers(), upTo(9));
    });

    it("is incomplete when single records fail just as the page did", async () => {
      const { report } = await harvested({
        fault: (asked, response) => (asked.page === 2 || asked.identifier) && response.sendStatus(500),
      });
      assert.match(report.error, /server error \(HTTP 500\)/);
    });

    for (const status of [200, 403]) {
      it(`stops at a firewall's page with status ${status} and says to allow the harvester`, async () => {
        const { report } = await harvested({
          fault: onPage(2, (response) => response.status(status).send("<!DOCTYPE html><p>Are you a robot?")),
        });
        assert.match(report.error, /sent a web page .* firewall .* allow this harvester/);
      });
    }

    it("waits as long as Retry-After says", async () => {
      const arrivals = [];
      const busy = times(1, (_, response) => response.status(429).set("Retry-After", "1").end());
      await assertComplete({
        fault: (asked, response) => asked.page === 2 && arrivals.push(Date.now()) && busy(asked, response),
      });
      assert.ok(arrivals[1] - arrivals[0] >= 990);
    });

    for (const headers of [{}, { "Retry-After": "soon" }, { "Retry-After": new Date(0).toUTCString() }]) {
      it(`tries again after a 503 with ${JSON.stringify(headers)}, but not for ever`, async () => {
        const busy = onPage(2, (response) => response.status(503).set(headers).end());
        await assertComplete({ fault: times(3, busy) });
        assert.match((await harvested({ fault: busy })).report.error, /is busy or down \(HTTP 503\)/);
      });
    }

    it("leaves a source alone until a distant Retry-After has passed", async () => {
      const tomorrow = new Date(Math.round(Date.now() / 1000 + 86_400) * 1000);
      const { repository, report, all, store } = await harvested({
        fault: onPage(2, (response) => response.status(503).set("Retry-After", tomorrow.toUTCString()).end()),
      });
      assert.ok(report.error.endsWith(`harvest again after ${tomorrow.toISOString()}.`));
      assert.equal((await listSources(store))[0].retryAt, tomorrow.toISOString());

      repository.requests.length = 0;
      assert.match((await all())[0].error, /asked for a pause/);
      assert.deepEqual(repository.requests, []);
    });

    it("tries again after a timeout, a dropped connection and a passing server error", async () => {
      const troubles = [() => true, (response) => response.destroy(), (response) => response.sendStatus(502)];
      const repository = await startRepository({
        fault: onPage(2, (response) => troubles.shift()?.(response)),
      });
      const { harvest, numbers } = await startHarvester({ "harvest.timeoutSeconds": 1 });
      assert.equal((await harvest(repository.url)).error, undefined);
      assert.deepEqual(await numbers(), upTo(9));
    });

    it("follows redirects, and keeps the address that it was given", async () => {
      const repository = await startRepository();
      repository.app.get("/old", (request, response) =>
        response.redirect(301, request.url.replace("/old", "/oai")),
      );
      const { harvest, numbers } = await startHarvester();
      assert.equal((await harvest(`${repository.origin}/old`)).source.url, `${repository.origin}/old`);
      assert.deepEqual(await numbers(), upTo(9));
    });

    it("reads OAI errors that come with HTTP 422, all of them", async () => {
      const { repository, harvest } = await harvested();
      repository.fault = onPage(1, (response) => response.status(422).send(oaiError("noRecordsMatch")));
      assert.equal((await harvest(repository.url)).error, undefined);
      repository.fault = onPage(1, (response) =>
        response.status(422).send(oaiError("badVerb", "badArgument")),
      );
      assert.match((await harvest(repository.url)).error, /badVerb: No.; badArgument: No./);
    });
  });

  describe("unreliable lists", () => {
    const dated = (xml, { page }) =>
      xml.replace(/(?<=<responseDate>)[^<]+/, `2024-05-1${page ?? 5}T12:00:00Z`);

    it("asks by day from two days before the first page's date, so late records are not missed", async () => {
      const { repository, harvest, numbers } = await harvested({ rewrite: dated });
      repository.works.push(madeUpWork(10, { datestamp: "2024-05-10" }));
      await harvest(repository.url);
      assert.equal(repository.asked("ListRecords").at(-1).from, "2024-05-09");
      assert.deepEqual(await numbers(), upTo(10));
    });

    it("does not move that date on after an incomplete harvest", async () => {
      const { repository, harvest } = await harvested({ rewrite: dated });
      repository.rewrite = undefined;
      repository.fault = (asked, response) => asked.from && response.sendStatus(503);
      assert.ok((await harvest(repository.url)).error);
      repository.fault = undefined;
      await harvest(repository.url);
      assert.equal(repository.asked("ListRecords").at(-1).from, "2024-05-09");
    });

    for (const [dates, refused] of Object.entries({ days: /^.{10}$/, "all dates": /./ })) {
      it(`gets the changes from a server that refuses ${dates}`, async () => {
        const { repository, harvest, numbers } = await harvested();
        repository.works.push(madeUpWork(10, { datestamp: "2100-01-01" }));
        repository.fault = (asked, response) =>
          refused.test(asked.from ?? "") && response.send(oaiError("badArgument"));
        assert.equal((await harvest(repository.url)).unchanged, dates === "days" ? 0 : 9);
        assert.deepEqual(await numbers(), upTo(10));
      });
    }

    it("drops a record that vanished without notice, in a full harvest only", async () => {
      const { repository, harvest, numbers } = await harvested();
      repository.works.pop();
      assert.equal((await harvest(repository.url)).deleted, 0);
      assert.equal((await harvest(repository.url, { full: true })).deleted, 1);
      assert.deepEqual(await numbers(), upTo(8));
    });

    it("keeps the later copy of a record that comes twice", async () => {
      const again = (number) => madeUpWork(number, { title: "Revised" });
      const { works } = await assertComplete({ works: [...madeUpWorks(4), again(4), again(1)] }, upTo(4));
      assert.deepEqual(
        (await works()).map(({ title }) => title),
        ["Revised", "Made-up study 2", "Made-up study 3", "Revised"],
      );
    });

    it("names the likely set when one is mistyped, and does not remember the mistake", async () => {
      const { report, store } = await harvested({}, { set: "Even" });
      assert.match(report.error, /has no set "Even"; name one such as even \(Even numbers\)\.$/);
      assert.deepEqual(await listSources(store), []);
    });

    it("warns of a source without records, and reads it in full once it has some", async () => {
      const { repository, warnings, harvest, numbers } = await assertComplete({ works: [] }, []);
      assert.match(warnings[0], /lists no records.*index/);
      repository.works = madeUpWorks(2);
      await harvest(repository.url);
      assert.deepEqual(await numbers(), [1, 2]);
    });
  });
});
