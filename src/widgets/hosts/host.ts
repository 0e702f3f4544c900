import type { Answer, Query } from "../../answers/types.js";
import type { Language } from "../../translations/translate.js";

export const TASKS = ["venues", "supervisors", "related"] as const;
export type Task = (typeof TASKS)[number];

/** One widget, as its host's adapter sees it. */
export interface Context {
  task: Task;
  /** Where Scholarmatch is served, with a final slash. */
  service: URL;
  /** The page's language, or English if we do not have it. Pass it to `translator`. */
  language: Language;
  /** A setting such as "title-field": from the element, else the script tag, else the host's `defaults`. */
  option: (name: string) => string | undefined;
}

export interface Place {
  anchor: Element;
  position: InsertPosition;
}

/** What a widget shows. */
export interface View {
  /** Instead of the task's own. */
  heading?: string;
  /** The line under the heading. Screen readers announce it when it changes. */
  status: string;
  /** Announced after the status, and not shown. */
  spoken?: string;
  content: Node[];
}

/**
 * Sends a query, with the widget's `limit` unless it has its own. It rejects if the service fails or a newer
 * question has been asked; let that pass, since the widget deals with both.
 */
export type Ask = (task: Task, query: Query) => Promise<Answer>;

/**
 * All that the widgets know of one kind of site. `belongs`, `place` and `read` are called again whenever the
 * page changes, so they should be quick, and may find nothing until the host has drawn its page.
 */
export interface Host {
  /** As `data-host` names it. */
  name: string;
  /** Whether this page is one of the host's. */
  recognises(): boolean;
  /** Options by name, or by task and name ("related-after"). "widgets" lists those placed unasked. */
  defaults: Record<string, string>;
  /** Whether the page, as it is now, should have this widget. */
  belongs(context: Context): boolean;
  /** Where it goes, unless the options `after` or `inside` match something. */
  place?(context: Context): Place | undefined;
  /**
   * The draft in the form or, for `related`, the item on the page. Without a form it gives nothing, and the
   * widget brings a box of its own.
   */
  read(context: Context): Query | undefined;
  /** Reports edits that neither fire `input` in the document nor change its nodes. Gives a way to stop. */
  watch?(changed: () => void, context: Context): () => void;
  /** What to show while the draft is empty, instead of the usual invitation. */
  invite?(context: Context): View | undefined;
  /** Asks in the host's own way, perhaps with filters or more than once. Nothing means the usual way. */
  answer?(query: Query, ask: Ask, context: Context): Promise<View | undefined>;
}
