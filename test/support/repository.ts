import { once } from "node:events";
import { createServer } from "node:http";
import express from "express";
import { WORK_FIELD_NAMES } from "../../src/corpus/work.js";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { loadSettings } from "../../src/settings/settings.js";
import { harvest } from "../../src/sources/oai/harvest.js";
import { readWorks } from "../../src/store/works.js";
import { atEnd, scratchStore } from "./scratch.js";

export const idOf = (number) => `oai:made-up.example:${number}`;

export const madeUpWork = (number, fields = {}) => ({
  id: idOf(number),
  title: `Made-up study ${number}`,
  authors: ["Example, Ada"],
  year: 2020,
  sets: [number % 2 ? "odd" : "even"],
  ...fields,
});

export const madeUpWorks = (amount) => Array.from({ length: amount }, (_, at) => madeUpWork(at + 1));

export const envelope = (content) =>
  `<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><responseDate>2024-05-10T12:00:00Z</responseDate>${content}</OAI-PMH>`;

export const oaiError = (...codes) =>
  envelope(codes.map((code) => `<error code="${code}">No.</error>`).join(""));

/** Serves on loopback until the run ends, and returns the origin. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  atEnd(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The address of a server that has just shut down. */
export async function deadAddress() {
  const server = createServer();
  const origin = await listen(server);
  await once(server.close(), "close");
  return origin;
}

/**
 * A well-behaved repository, three records to a page, that a test can make misbehave. `fault(asked, response)`
 * answers in its place by returning something; `rewrite(xml, asked)` edits its answers. `asked` holds a request's
 * arguments, its `path`, and for ListRecords the `page` number.
 */
export async function startRepository({ works = madeUpWorks(9), path = "/oai", ...behaviour } = {}) {
  const repository = { works, requests: [], ...behaviour };
  const app = express();
  app.use(async (request, response, next) => {
    const asked = { ...request.query, path: request.path, url: request.url };
    if (asked.verb === "ListRecords")
      asked.page = Number(asked.resumptionToken?.split("/").at(-2) ?? 0) / 3 + 1;
    repository.requests.push(asked);
    if (await repository.fault?.(asked, response)) return;
    const send = response.send.bind(response);
    response.send = (xml) => send(repository.rewrite?.(xml, asked) ?? xml);
    next();
  });
  const sets = { odd: "Odd numbers", even: "Even numbers" };
  app.all(
    path,
    oaiProvider({ name: "Made-up Repository", works: () => repository.works, sets, pageSize: 3 }),
  );
  const server = createServer(app);
  const origin = await listen(server);
  const asked = (verb) => repository.requests.filter((request) => request.verb === verb);
  return Object.assign(repository, { app, server, origin, url: origin + path, asked });
}

/** A fault that strikes only the first few times that it applies. */
export function times(amount, fault) {
  let left = amount;
  return (asked, response) => left > 0 && fault(asked, response) && left--;
}

export async function storedWorks(store) {
  const works = [];
  for await (const page of readWorks(store, WORK_FIELD_NAMES)) works.push(...page);
  return works
    .map((work) => ({ ...work, key: undefined }))
    .sort((one, other) => one.id.localeCompare(other.id, "en", { numeric: true }));
}

/** An empty store, with the means to harvest into it without real waits and to see what it holds. */
export async function startHarvester(overrides = {}) {
  const store = await scratchStore();
  const settings = await loadSettings(store, overrides);
  const warnings = [];
  const all = (options) =>
    harvest(store, settings, { retryDelayMs: 1, onWarning: (message) => warnings.push(message), ...options });
  return {
    store,
    settings,
    warnings,
    all,
    harvest: async (url, options) => (await all({ url, ...options }))[0],
    works: () => storedWorks(store),
    numbers: async () => (await storedWorks(store)).map(({ id }) => Number(id.split(":").at(-1))),
  };
}

/** Harvests a new repository into a new store. */
export async function harvested(behaviour, options) {
  const repository = await startRepository(behaviour);
  const harvester = await startHarvester();
  return { repository, ...harvester, report: await harvester.harvest(repository.url, options) };
}

export const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
