// What passes between a host application and the plugin. The package's declarations reach these, so they import
// nothing of the server.
import type { Request, RequestHandler, Response } from "express";
import type { User } from "../../accounts/roles.js";
import type { Action } from "../../readers/event.js";

/** `true` stands for an admin, whom the change log calls "host". */
type Verdict = User | boolean | null | undefined;

export type Authorize = (request: Request) => Verdict | Promise<Verdict>;

export interface WidgetRule {
  /** "venues", "supervisors" or "related". */
  widget: string;
  /** Whole paths, from where the middleware is used. A final `*` stands for anything. */
  paths: string[];
}

export interface InjectionOptions {
  /** Which pages get which widget, instead of the rules in plugin.json. */
  rules?: WidgetRule[];
  /** Where browsers reach the plugin. Needed only if its router is not mounted directly on an application. */
  path?: string;
  /** More attributes for the script tag, such as the `data-` attributes that override a selector. */
  attributes?: Record<string, string>;
}

type Lookup<Value> = (
  request: Request,
  response: Response,
) => Promise<Value | null | undefined> | Value | null | undefined;

/** Both are called after the page has been sent. */
export interface ViewOptions {
  /** The host's id for the reader who is logged in, if any. */
  reader: Lookup<string | number>;
  /** The source id, handle, DOI or URL of the page's work, if it has one. By default, the page's address. */
  work?: Lookup<string>;
}

/** What an Express host can do for its logged-in readers. */
export interface ReaderHooks {
  /** Middleware that records their views of works, while events are on. Use it before the host's routes. */
  reportViews(options: ViewOptions): RequestHandler;
  /** Records what a reader has just done. Resolves to false if events are off or the work is not known. */
  reportEvent(event: { user: string | number; work: string; action: Action }): Promise<boolean>;
  /** A token, good for an hour, to put in a query's `reader` or in a form that opens the reading page. */
  readerToken(user: string | number): Promise<string>;
}
