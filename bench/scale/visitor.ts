import { setTimeout } from "node:timers/promises";
import type { Server } from "../processes.js";

const IDLE_SHARE = 0.1;
const PAUSE_MS = 100;

export interface Visit {
  name: string;
  /** Of the server's main thread, which is how long a page takes on a machine with nothing else to do. */
  cpuMs: number;
  waitedMs: number;
}

export interface Reply {
  text: string;
  /** The last part of the address that it leads on to. */
  next?: string;
}

type Fields = Record<string, string | string[]>;

/** An admin's browser. A route names the visit in the table, and `id` takes the place of ":id" in it. */
export class Visitor {
  private readonly cookies = new Map<string, string>();
  /** Makes each visit wait until the server has digested the one before. */
  isPatient = false;
  private csrf = "";
  private visits: Visit[] = [];

  private constructor(private readonly server: Server) {}

  static async loggedIn(server: Server, name: string, password: string): Promise<Visitor> {
    const visitor = new Visitor(server);
    await visitor.get("/admin/login");
    await visitor.post("/admin/login", { name, password });
    return visitor;
  }

  async timing(walk: (visitor: Visitor) => Promise<void>): Promise<Visit[]> {
    this.visits = [];
    await walk(this);
    return this.visits;
  }

  /** Returns once the server has been all but idle for this long. */
  async untilIdle(ms: number): Promise<void> {
    let before: number;
    do {
      before = this.server.cpuSeconds();
      await setTimeout(ms);
    } while (1000 * (this.server.cpuSeconds() - before) > IDLE_SHARE * ms);
  }

  get(route: string, id = ""): Promise<Reply> {
    return this.visit(route, id, { method: "GET" });
  }

  post(route: string, fields: Fields = {}, id = ""): Promise<Reply> {
    const pairs = Object.entries({ ...fields, _csrf: this.csrf }).flatMap(([name, values]) =>
      [values].flat().map((value) => [name, value]),
    );
    return this.visit(route, id, { method: "POST", body: new URLSearchParams(pairs) });
  }

  upload(route: string, csv: string): Promise<Reply> {
    const body = new FormData();
    body.set("_csrf", this.csrf);
    body.set("file", new File([csv], "made-up.csv"));
    return this.visit(route, "", { method: "POST", body });
  }

  /** What follows a space in the route is a remark for the table. */
  call(method: string, route: string, json?: object, token?: string): Promise<Reply> {
    const headers = {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    return this.visit(route, "", { method, headers, body: json && JSON.stringify(json) });
  }

  private async visit(route: string, id: string, request: RequestInit): Promise<Reply> {
    const name = `${request.method!} ${route}`;
    const headers = new Headers(request.headers);
    headers.set("Cookie", [...this.cookies.values()].join("; "));
    const url = this.server.origin + route.split(" ")[0]!.replace(":id", id);
    if (this.isPatient) await this.untilIdle(PAUSE_MS);
    const [cpuSeconds, start] = [this.server.cpuSeconds(), performance.now()];
    const response = await fetch(url, { ...request, headers, redirect: "manual" });
    const text = await response.text();
    const waitedMs = performance.now() - start;
    this.visits.push({ name, cpuMs: 1000 * (this.server.cpuSeconds() - cpuSeconds), waitedMs });

    const location = response.headers.get("Location") ?? undefined;
    if (response.status >= 400 || location?.includes("/login?"))
      throw new Error(`${name} was answered with ${response.status}.`);
    for (const cookie of response.headers.getSetCookie())
      this.cookies.set(cookie.split("=")[0]!, cookie.split(";")[0]!);
    this.csrf = /name="_csrf" value="([^"]+)"/.exec(text)?.[1] ?? this.csrf;
    return { text, next: location?.split("/").at(-1) };
  }
}
