import type { Query } from "../answers/types.js";
import { reportFollowing } from "./followed.js";
import type { Ask, Context, Task, View } from "./hosts/host.js";
import { warn, watchPage } from "./page.js";
import { Panel } from "./panel.js";
import type { ScriptTag } from "./script-tag.js";
import { askService } from "./service.js";
import { limitOf, viewOf } from "./views.js";

const PATIENCE_MS = 10_000;

/** Keeps its panel in step with the question that the page poses. */
export abstract class Widget extends HTMLElement {
  static observedAttributes = ["work", "limit"];

  protected readonly panel = new Panel(this.attachShadow({ mode: "open" }));
  private stops: ((() => void) | undefined)[] = [];
  private lastQuestion?: string;
  private pause?: number;
  private asking?: AbortController;

  constructor(
    protected readonly tag: ScriptTag,
    private readonly task: Task,
    /** How long the question must stay the same before it is asked. */
    private readonly pauseMs: number,
  ) {
    super();
    reportFollowing(this.panel.section, new URL(`api/v1/followed/${task}`, tag.service));
  }

  /** What to ask now, if anything. */
  protected abstract question(context: Context): Query | undefined;
  /** The view for when there is nothing to ask. */
  protected abstract idle(context: Context): View;
  /** The view while an answer is awaited. Without one, the last answer stays. */
  protected waiting?(): View;
  protected abstract failed(error: unknown, context: Context): View;

  protected get context(): Context {
    return this.tag.contextOf(this.task, this);
  }

  connectedCallback(): void {
    const { context, follow } = this;
    this.panel.show(this.idle(context), context);
    this.stops = [watchPage(follow), this.tag.host.watch?.(follow, context)];
    this.lastQuestion = undefined;
    follow();
  }

  disconnectedCallback(): void {
    for (const stop of this.stops.splice(0)) stop?.();
    this.cancel();
  }

  attributeChangedCallback(): void {
    this.follow();
  }

  private readonly follow = (): void => {
    if (this.stops.length === 0) return;
    const { context } = this;
    const query = this.question(context);
    const limit = limitOf(context);
    const question = JSON.stringify([query, limit, context.language]);
    if (question === this.lastQuestion) return;
    this.lastQuestion = question;
    this.cancel();

    const meanwhile = query ? this.waiting?.() : this.idle(context);
    if (meanwhile) this.panel.show(meanwhile, context);
    if (query) this.pause = setTimeout(() => void this.answer(query, limit, context), this.pauseMs);
  };

  private cancel(): void {
    clearTimeout(this.pause);
    this.asking?.abort();
    this.asking = undefined;
  }

  /** Shows the answer, unless the question has changed by the time that it comes. */
  private async answer(query: Query, limit: number, context: Context): Promise<void> {
    const { host, service } = this.tag;
    const asking = (this.asking = new AbortController());
    const timeout = setTimeout(() => {
      warn(`${service.href} took too long to answer.`);
      asking.abort();
    }, PATIENCE_MS);
    const ask: Ask = (task, asked) => askService(service, task, { limit, ...asked }, asking.signal);
    let view: View;
    try {
      view = (await host.answer?.(query, ask, context)) ?? viewOf(await ask(this.task, query), context);
    } catch (error) {
      view = this.failed(error, context);
    }
    clearTimeout(timeout);
    if (this.asking === asking) this.panel.show(view, context);
  }
}
