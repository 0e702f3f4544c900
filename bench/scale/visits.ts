// A round of every route, page and console screen that changes nothing.
import type { Answer } from "../../src/answers/types.js";
import { SCREENS } from "../../src/http/admin/screens/index.js";
import type { Visitor } from "./visitor.js";

export const DRAFT = {
  title: "Terter proter verment and the stiran of terble",
  abstract:
    "Terver with tersti in proble, which were terconter from terprover and graphy between their lotion.",
};
export const HISTORY = ["made-up:1", "made-up:2", "made-up:3"];
/** It begins more names than any other text. */
export const COMMON_NAME = "ter";

const PAGES = [
  ...["/healthz", "/readyz", "/widget.js", "/api/v1/openapi.json", "/", "/venues", "/venues/all"],
  ...[
    "/venues/all?search=journal",
    "/supervisors",
    "/supervisors/lookup",
    "/reading",
    "/communities",
    "/communities/1",
  ],
];
const SUBSCREENS = [
  ...["/sources/readiness", "/start/readiness", "/start/install", "/names/history", "/venues/new"],
  ...[`/names/search?q=${COMMON_NAME}`, `/people?q=${COMMON_NAME}`, `/roster?q=${COMMON_NAME}`],
  ...["/venues?search=journal", "/log?q=made"],
];

export async function visitPages(visitor: Visitor): Promise<void> {
  const first = async (task: string, query: object): Promise<string> =>
    (await ask(visitor, task, query))[0]!.id;
  const venue = await first("venues", DRAFT);
  const supervisor = await first("supervisors", DRAFT);
  await ask(visitor, "related", DRAFT);
  await ask(visitor, "related of a work", { work: "made-up:1" });
  await ask(visitor, "related of a collaboration", { work: "made-up:999" });
  await ask(visitor, "papers", { history: HISTORY });
  const author = await first("authors", { history: HISTORY });
  await ask(visitor, "author-venues", { author });
  await ask(visitor, "venues with names", { ...DRAFT, authors: [author], references: [DRAFT.title] });
  await visitor.call("POST", "/api/v1/followed/venues");

  for (const path of PAGES) await visitor.get(path);
  await visitor.get("/venues/:id", venue);
  await visitor.get("/venues/author?author=:id", author);
  await visitor.get("/supervisors/:id", supervisor);
  await visitor.post("/venues", DRAFT);
  await visitor.post("/supervisors", DRAFT);
  await visitor.post("/supervisors/lookup", { person: COMMON_NAME });
  await visitor.post("/reading", { work: "made-up:1", search: DRAFT.title });
  await visitor.post("/venues/author/names", { text: COMMON_NAME });
  await visitor.post("/supervisors/names", { text: COMMON_NAME });

  for (const path of [...SCREENS.map((screen) => screen.path), ...SUBSCREENS])
    await visitor.get(`/admin${path}`);
  await visitor.get("/admin/names/:id", supervisor);
  await visitor.get("/admin/names/:id of a venue", venue);
  await visitor.get("/admin/people/:id", supervisor);
  await visitor.get("/admin/venues/:id", venue);
}

/** Its source id. */
export async function closestWork(visitor: Visitor): Promise<string> {
  return (await ask(visitor, "related", DRAFT))[0]!.sourceId!;
}

export async function ask(visitor: Visitor, task: string, query: object): Promise<Answer["results"]> {
  const { text } = await visitor.call("POST", `/api/v1/recommend/${task}`, query);
  return (JSON.parse(text) as Answer).results;
}
