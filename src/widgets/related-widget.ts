import type { Query } from "../answers/types.js";
import type { Embedding } from "./embedding.js";
import type { Context, View } from "./hosts/host.js";
import { Widget } from "./widget.js";

const nothing = (): View => ({ status: "", content: [] });

/** Works like the one that `work` names, or like the page's own item. Nobody asked, so it never apologises. */
export class RelatedWidget extends Widget {
  constructor(embedding: Embedding) {
    super(embedding, "related", 0);
  }

  protected question(context: Context): Query | undefined {
    const work = context.option("work");
    return work ? { work } : this.embedding.host.read(context);
  }

  protected idle = nothing;
  protected override waiting = nothing;
  protected failed = nothing;
}
