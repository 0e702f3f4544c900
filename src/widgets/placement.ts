import type { Place, Task } from "./hosts/host.js";
import { elementAt, watchPage } from "./page.js";
import type { ScriptTag } from "./script-tag.js";

/**
 * Keeps a widget wherever its host wants one, unless the page has placed its own. Single-page hosts change
 * routes and replace their nodes at any time, so this looks again after every change.
 */
export function keepPlaced(task: Task, script: ScriptTag): void {
  const { host } = script;
  const tag = `scholarmatch-${task}`;
  const widget = document.createElement(tag);
  let anchor: Element | undefined;

  const wantedPlace = (): Place | undefined => {
    const context = script.contextOf(task, widget);
    const hasOwn = [...document.getElementsByTagName(tag)].some((other) => other !== widget);
    if (hasOwn || !host.belongs(context)) return undefined;
    return (
      placeNamed((name) => script.chosen(name, task, widget)) ??
      placeNamed(context.option) ??
      host.place?.(context)
    );
  };

  const arrange = (): void => {
    const place = wantedPlace();
    if (!place) widget.parentNode?.removeChild(widget);
    else if (!widget.isConnected || place.anchor !== anchor)
      place.anchor.insertAdjacentElement(place.position, widget);
    anchor = place?.anchor;
  };
  watchPage(arrange);
  arrange();
}

function placeNamed(option: (name: string) => string | undefined): Place | undefined {
  const [after, inside] = [elementAt(option("after")), elementAt(option("inside"))];
  return after
    ? { anchor: after, position: "afterend" }
    : inside && { anchor: inside, position: "beforeend" };
}
