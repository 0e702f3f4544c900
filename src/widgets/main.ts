import { SupervisorsWidget, VenuesWidget } from "./draft-widgets.js";
import { placeWidgets } from "./placement.js";
import { RelatedWidget } from "./related-widget.js";
import { Widget } from "./widget.js";

const script = document.currentScript as HTMLScriptElement;

// Some hosts load a script twice.
if (!customElements.get("scholarmatch-venues")) {
  const service = script.dataset.service?.replace(/\/?$/, "/") ?? ".";
  Widget.service = new URL(service, script.src);
  customElements.define("scholarmatch-venues", VenuesWidget);
  customElements.define("scholarmatch-supervisors", SupervisorsWidget);
  customElements.define("scholarmatch-related", RelatedWidget);
}

const place = (): void => placeWidgets(script.dataset.widgets?.split(" ") ?? []);
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", place);
else place();
