// A round of every route, page and console screen of a site that holds a corpus from generate.ts.
import { setTimeout } from "node:timers/promises";
import type { Answer } from "../src/answers/types.js";
import { SCREENS } from "../src/http/admin/screens/index.js";
import type { Server } from "./processes.js";

const DRAFT = {
  title: "Terter proter verment and the stiran of terble",
  abstract:
    "Terver with tersti in proble, which were terconter from terprover and graphy between their lotion.",
};
const HISTORY = ["made-up:1", "made-up:2", "made-up:3"];
/** It begins more names than any other text. */
const COMMON_NAME = "ter";

interface Visit {
  name: string;
  /** Of the server's main thread, which is how long the visit takes on a machine with nothing else to do. */
  ms: number;
}

export class Visitor {
  private readonly cookies = new Map<string, string>();
  private visits: Visit[] = [];

  private constructor(private readonly server: Server) {}

  static async arriving(server: Server, name: string, password: string): Promise<Visitor> {
    const visitor = new Visitor(server);
    const _csrf = /name="_csrf" value="([^"]+)"/.exec(await visitor.get("/admin/login"))![1]!;
    await visitor.post("/admin/login", { name, password, _csrf });
    return visitor;
  }

  async round(): Promise<Visit[]> {
    this.visits = [];
    const venue = await this.ask("venues", DRAFT);
    const supervisor = await this.ask("supervisors", DRAFT);
    await this.ask("related", DRAFT);
    await this.ask("related", { work: "made-up:1" }, "of a work");
    await this.ask("related", { work: "made-up:999" }, "of a collaboration");
    await this.ask("papers", { history: HISTORY });
    const author = await this.ask("authors", { history: HISTORY });
    await this.ask("author-venues", { author });
    await this.ask("venues", { ...DRAFT, authors: [author], references: [DRAFT.title] }, "with names");

    for (const path of ["/", "/venues", "/venues/all", "/supervisors", "/reading", "/communities"])
      await this.get(path);
    for (const path of ["/venues/all?search=journal", "/communities/1", "/widget.js", "/api/v1/openapi.json"])
      await this.get(path);
    await this.get("/venues/:id", venue);
    await this.get("/venues/author?author=:id", author);
    await this.get("/supervisors/:id", supervisor);
    await this.post("/venues", DRAFT);
    await this.post("/supervisors", DRAFT);
    await this.post("/reading", { work: "made-up:1", search: DRAFT.title });
    await this.post("/venues/author/names", { text: COMMON_NAME });
    await this.post("/supervisors/names", { text: COMMON_NAME });

    for (const { path } of SCREENS) await this.get(`/admin${path}`);
    await this.get("/admin/sources/readiness");
    await this.get(`/admin/names/search?q=${COMMON_NAME}`);
    await this.get(`/admin/people?q=${COMMON_NAME}`);
    await this.get("/admin/names/:id", supervisor);
    await this.get("/admin/people/:id", supervisor);
    await this.get("/admin/venues/:id", venue);
    return this.visits;
  }

  async closestWork(): Promise<string> {
    const answer = await this.visit("", "/api/v1/recommend/related", JSON.stringify(DRAFT));
    return (JSON.parse(answer) as Answer).results[0]!.sourceId!;
  }

  async secondsUntilGone(closest: string): Promise<number> {
    const start = performance.now();
    while ((await this.closestWork()) === closest) await setTimeout(20);
    return (performance.now() - start) / 1000;
  }

  /** Gives the id of the first result. */
  private async ask(task: string, query: object, remark = ""): Promise<string> {
    const path = `/api/v1/recommend/${task}`;
    const answer = await this.visit(`POST ${path} ${remark}`, path, JSON.stringify(query));
    return (JSON.parse(answer) as Answer).results[0]!.id;
  }

  private get(route: string, id = ""): Promise<string> {
    return this.visit(`GET ${route}`, route.replace(":id", id));
  }

  private post(path: string, form: Record<string, string>): Promise<string> {
    return this.visit(`POST ${path}`, path, new URLSearchParams(form));
  }

  private async visit(name: string, path: string, body?: string | URLSearchParams): Promise<string> {
    const headers = new Headers({ Cookie: [...this.cookies.values()].join("; ") });
    if (typeof body === "string") headers.set("Content-Type", "application/json");
    const before = this.server.cpuSeconds();
    const method = body ? "POST" : "GET";
    const response = await fetch(this.server.origin + path, { method, headers, body, redirect: "manual" });
    const text = await response.text();
    this.visits.push({ name, ms: 1000 * (this.server.cpuSeconds() - before) });
    if (response.status >= 400 || response.headers.get("Location")?.includes("/login"))
      throw new Error(`${name} was answered with ${response.status}.`);
    for (const cookie of response.headers.getSetCookie())
      this.cookies.set(cookie.split("=")[0]!, cookie.split(";")[0]!);
    return text;
  }
}
