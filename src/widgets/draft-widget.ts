import type { Query } from "../answers/types.js";
import { problemKey } from "../translations/translate.js";
import { element } from "./dom.js";
import type { Context, View } from "./hosts/host.js";
import { sayIn } from "./messages.js";
import type { ScriptTag } from "./script-tag.js";
import { Refusal } from "./service.js";
import { Widget } from "./widget.js";

const PAUSE_MS = 400;

/** Follows the host's form as someone types. On a page without one, it brings a box of its own. */
export class DraftWidget extends Widget {
  private readonly caption = element("span");
  // Browsers save what is in a field with the session, unless autocomplete is off.
  private readonly box = element("textarea", { rows: 4, dir: "auto", autocomplete: "off" });
  private readonly label = element("label", {}, this.caption, this.box);
  private readonly promise = element("small");

  constructor(
    tag: ScriptTag,
    private readonly kind: "venues" | "supervisors",
  ) {
    super(tag, kind, PAUSE_MS);
    this.panel.section.append(this.promise);
  }

  protected question(context: Context): Query | undefined {
    const say = sayIn(context.language);
    this.caption.textContent = say(`${this.kind}.box`);
    this.promise.textContent = say("notKept");

    const inForm = this.tag.host.read(context);
    if (inForm) this.label.parentNode?.removeChild(this.label);
    else if (!this.label.parentNode) this.panel.heading.after(this.label);
    const draft = inForm ?? { abstract: this.box.value.trim() };
    return draft.title || draft.abstract || draft.keywords?.length ? draft : undefined;
  }

  protected idle(context: Context): View {
    const status = sayIn(context.language)(`${this.kind}.invitation`);
    return this.tag.host.invite?.(context) ?? { status, content: [] };
  }

  protected failed(error: unknown, { language }: Context): View {
    const key = problemKey(error instanceof Refusal ? error.status : undefined);
    return { status: sayIn(language)(key), content: [] };
  }
}
