import { worthShowing } from "../answers/shortlist.js";
import type { Answer, Query } from "../answers/types.js";
import { element } from "./dom.js";
import { rowOf } from "./rows.js";
import styles from "./widget.css";

const DEFAULT_LIMIT = 5;
const PATIENCE_MS = 10_000;
const UNAVAILABLE = "Suggestions are not available just now.";

/** A heading, a line that screen readers announce, and the list that one task gives. */
export abstract class Widget extends HTMLElement {
  /** Where Scholarmatch is served, with a final slash. */
  static service: URL;

  protected readonly status = element("p", { role: "status" });
  protected readonly list = element("ol");
  protected readonly panel: HTMLElement;
  private asking?: AbortController;

  constructor(
    private readonly task: string,
    heading: string,
  ) {
    super();
    this.panel = element(
      "section",
      { ariaLabel: heading },
      element("h2", {}, heading),
      this.status,
      this.list,
    );
    const root = this.attachShadow({ mode: "open" });
    // Unlike a style element, this passes a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.append(this.panel);
  }

  disconnectedCallback(): void {
    this.cancel();
  }

  protected cancel(): void {
    this.asking?.abort();
    this.asking = undefined;
  }

  /** Shows the answer, unless another question has been asked by the time that it comes. */
  protected async ask(query: Query): Promise<void> {
    this.cancel();
    const asking = (this.asking = new AbortController());
    const timeout = setTimeout(() => asking.abort(), PATIENCE_MS);
    const limit = Number(this.getAttribute("limit")) || DEFAULT_LIMIT;
    const answer = await this.fetchAnswer({ ...query, limit }, asking.signal);
    clearTimeout(timeout);
    if (this.asking !== asking) return;
    const rows = worthShowing(answer.results).map(rowOf);
    this.list.replaceChildren(...rows);
    this.answered(rows.length, answer.reason);
  }

  protected abstract answered(shown: number, reason: string | undefined): void;

  private async fetchAnswer(query: Query, signal: AbortSignal): Promise<Answer> {
    const none = (reason: string): Answer => ({ results: [], confidence: "low", reason });
    try {
      const response = await fetch(new URL(`api/v1/recommend/${this.task}`, Widget.service), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(query),
        credentials: "same-origin",
        referrerPolicy: "no-referrer",
        signal,
      });
      if (response.ok) return (await response.json()) as Answer;
      const { detail } = (await response.json()) as { detail: string };
      console.warn(`Scholarmatch: ${detail}`);
      return none(response.status < 500 ? detail : UNAVAILABLE);
    } catch {
      if (!signal.aborted) {
        console.warn(
          `Scholarmatch: ${Widget.service.href} is down, or ${location.origin} is not in its allowedOrigins.`,
        );
      }
      return none(UNAVAILABLE);
    }
  }
}
