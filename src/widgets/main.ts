import { DraftWidget } from "./draft-widget.js";
import { TASKS } from "./hosts/host.js";
import { keepPlaced } from "./placement.js";
import { RelatedWidget } from "./related-widget.js";
import { ScriptTag } from "./script-tag.js";

declare global {
  /** The tasks whose widgets are being placed. Hosts load a script twice, and DSpace on each change of theme. */
  var scholarmatchPlaced: Set<string> | undefined;
}

const script = document.currentScript as HTMLScriptElement;

function defineElements(tag: ScriptTag): void {
  for (const task of ["venues", "supervisors"] as const) {
    customElements.define(
      `scholarmatch-${task}`,
      class extends DraftWidget {
        constructor() {
          super(tag, task);
        }
      },
    );
  }
  customElements.define(
    "scholarmatch-related",
    class extends RelatedWidget {
      constructor() {
        super(tag);
      }
    },
  );
}

function start(): void {
  const tag = new ScriptTag(script);
  if (!customElements.get("scholarmatch-related")) defineElements(tag);
  const placed = (globalThis.scholarmatchPlaced ??= new Set());
  for (const task of TASKS) {
    if (placed.has(task) || !tag.places(task)) continue;
    placed.add(task);
    keepPlaced(task, tag);
  }
}

// A host is recognised by its page, so that has to be there first.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
