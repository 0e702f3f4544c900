import { DraftWidget } from "./draft-widget.js";
import { Embedding } from "./embedding.js";
import { TASKS } from "./hosts/host.js";
import { keepPlaced } from "./placement.js";
import { RelatedWidget } from "./related-widget.js";

declare global {
  /** The tasks whose widgets are being placed. Hosts load a script twice, and DSpace on each change of theme. */
  var scholarmatchPlaced: Set<string> | undefined;
}

const script = document.currentScript as HTMLScriptElement;

function defineElements(embedding: Embedding): void {
  for (const task of ["venues", "supervisors"] as const) {
    customElements.define(
      `scholarmatch-${task}`,
      class extends DraftWidget {
        constructor() {
          super(embedding, task);
        }
      },
    );
  }
  customElements.define(
    "scholarmatch-related",
    class extends RelatedWidget {
      constructor() {
        super(embedding);
      }
    },
  );
}

function start(): void {
  const embedding = new Embedding(script);
  if (!customElements.get("scholarmatch-related")) defineElements(embedding);
  const placed = (globalThis.scholarmatchPlaced ??= new Set());
  for (const task of TASKS) {
    if (placed.has(task) || !embedding.places(task)) continue;
    placed.add(task);
    keepPlaced(task, embedding);
  }
}

// A host is recognised by its page, so that has to be there first.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
