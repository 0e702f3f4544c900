import type { Query } from "../answers/types.js";
import type { Context, View } from "./hosts/host.js";
import type { ScriptTag } from "./script-tag.js";
import { Widget } from "./widget.js";

const nothing = (): View => ({ status: "", content: [] });

/** Works like the one that `work` names, or like the page's own item. Nobody asked, so it never apologises. */
export class RelatedWidget extends Widget {
  constructor(tag: ScriptTag) {
    super(tag, "related", 0);
  }

  protected question(context: Context): Query | undefined {
    const work = context.option("work");
    return work ? { work } : this.tag.host.read(context);
  }

  protected idle = nothing;
  protected override waiting = nothing;
  protected failed = nothing;
}
