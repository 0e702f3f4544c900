import type { Request, Response, Router } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { distinct } from "../../../../common/collections.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { findEntity, reviewQueue } from "../../../../corpus/identity/directory.js";
import { publicId, type EntityRecord } from "../../../../corpus/identity/entity.js";
import { listJobs } from "../../../../jobs/jobs.js";
import { readDecisions, type Decision } from "../../../../store/identity/decisions.js";
import { countDoubtfulPairs } from "../../../../store/identity/entities.js";
import { pageOf } from "../../../paging.js";
import { Problem } from "../../../problems.js";
import { field, fields } from "../../forms.js";
import type { Screen } from "../../screen.js";
import { show, userOf, visitOf } from "../../visit.js";
import { nameCard, worksOf } from "./name-cards.js";
import { decide, decideLater } from "./name-decisions.js";

const MOST_FOUND = 50;
const MOST_QUEUED = 200;
const PAIRS_A_PAGE = 10;
const WORKS_A_PAGE = 100;

export const names: Screen = {
  path: "/names",
  label: "Names",
  group: "People",
  forOffice: true,
  routes(router, { site }) {
    pageRoutes(router, site);
    decisionRoutes(router, site);
  },
};

function pageRoutes(router: Router, site: Site): void {
  const { store } = site;

  router.get("/", async (request, response) => {
    const recent = await listJobs(store, { kind: "decide", limit: MOST_QUEUED });
    const waiting = recent.filter(({ endedAt }) => !endedAt);
    const busy = new Set(waiting.flatMap(({ input }) => (input as { ids?: string[] }).ids?.join() ?? []));
    const queue = (await reviewQueue(store, MOST_QUEUED)).filter(
      ({ pair }) => mayDecide(response, pair[0]) && !busy.has(pair.map(publicId).join()),
    );
    const page = pageOf(request, queue, PAIRS_A_PAGE);
    await show(response, "names/review", {
      lead: "Pairs that may be one person or one venue, those with most works first. Every decision survives a new harvest, and can be undone.",
      total: await countDoubtfulPairs(store),
      waiting: waiting.length,
      failed: recent.slice(0, PAIRS_A_PAGE).filter(({ error, by }) => error && by === userOf(response).name),
      page,
      pairs: page.items.map(({ pair, reason }) => ({
        reason,
        cards: pair.map((each) => nameCard(site, each)),
      })),
    });
  });

  router.get("/search", async (request, response) => {
    const q = field(request, "q");
    const kind = userOf(response).role === "admin" ? undefined : "person";
    const found = /[\p{L}\p{N}]/u.test(q) ? await site.search(q, MOST_FOUND, kind) : [];
    // Those ticked in an earlier search stay, since two names of one person may have no word in common.
    const kept = await Promise.all(
      fields(request, "id")
        .slice(0, MOST_FOUND)
        .map((id) => entityOf(response, id)),
    );
    const fresh = found.filter((entity) => !kept.some(({ id }) => id === entity.id));
    const cards = [...kept, ...fresh].map((entity) => ({
      ...nameCard(site, entity),
      isKept: kept.includes(entity),
    }));
    await show(response, "names/search", { q, cards, isCut: found.length === MOST_FOUND });
  });

  router.get("/history", async (request, response) => {
    const decisions = (await readDecisions(store)).filter((decision) => mayUndo(response, decision));
    await show(response, "names/history", { page: pageOf(request, decisions.reverse()) });
  });

  router.get("/:id", async (request, response) => {
    const entity = await entityOf(response, request.params.id);
    const page = pageOf(request, worksOf(site, entity), WORKS_A_PAGE);
    await show(response, "names/entity", {
      title: entity.name,
      card: nameCard(site, entity),
      entity,
      page,
    });
  });
}

function decisionRoutes(router: Router, { store }: Site): void {
  for (const action of ["merge", "dismiss"] as const) {
    router.post(`/${action}`, async (request, response) => {
      const ids = distinct(fields(request, "id"));
      if (ids.length < 2) throw new ScholarmatchError("Tick at least two names first.");
      for (const id of ids) await entityOf(response, id);
      if (request.query.from === "search") await decide(response, { action, ids }, `/names/${ids[0]!}`);
      else await decideLater(response, { action, ids }, "/names");
    });
  }
  router.post("/:id/split", async (request, response) => {
    const id = publicId(await entityOf(response, request.params.id));
    await decide(response, { action: "split", ids: [id], ...partsOf(request) }, `/names/${id}`);
  });
  router.post("/:id/rename", async (request, response) => {
    const id = publicId(await entityOf(response, request.params.id));
    await decide(response, { action: "rename", ids: [id], name: field(request, "name") }, `/names/${id}`);
  });
  router.post("/undo", async (request, response) => {
    const decision = (await readDecisions(store)).find(({ id }) => String(id) === field(request, "decision"));
    if (!decision || decision.undoneAt || !mayUndo(response, decision))
      throw new ScholarmatchError(
        "That decision is not in force, or is an admin's to undo; look at the history again.",
      );
    await decide(response, { action: "undo", decision: decision.id }, "/names/history");
  });
}

async function entityOf(response: Response, id: string): Promise<EntityRecord> {
  const entity = await findEntity(visitOf(response).site.store, id);
  if (mayDecide(response, entity)) return entity;
  throw new Problem(403, "Only an admin may change venues.");
}

function partsOf(request: Request): { spellings: string[]; works: string[] } {
  return { spellings: fields(request, "spelling"), works: fields(request, "work") };
}

function mayDecide(response: Response, { kind }: EntityRecord): boolean {
  return kind === "person" || userOf(response).role === "admin";
}

/** A summary gives the id of each that it concerns, and a person's begins with p. */
function mayUndo(response: Response, { summary }: Decision): boolean {
  return userOf(response).role === "admin" || !/\(v\d+\)/.test(summary);
}
