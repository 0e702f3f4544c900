// What the OJS views have besides lists. A content security policy allows styles that are set from a script.
import type { Result } from "../../answers/types.js";
import { element } from "../dom.js";
import { entityRow } from "../views.js";

export function subheading(text: string): HTMLElement {
  return styled(element("h3", {}, text), "margin: 1em 0 0; font-size: 0.95em");
}

export function warning(text: string): HTMLElement {
  return styled(element("p", {}, text), "margin-top: 1em; font-weight: 700");
}

export function note(text: string): HTMLElement {
  return styled(element("small", {}, text), "margin-top: 1em");
}

/** A journal whose name leads to its page about submissions. */
export function journalRow(journal: Result, target: "_self" | "_blank"): HTMLLIElement {
  const row = entityRow(journal);
  const link = element("a", { href: journal.url, target }, journal.name);
  row.querySelector("strong")!.replaceChildren(styled(link, "display: inline-block; min-height: 24px"));
  return row;
}

function styled(part: HTMLElement, style: string): HTMLElement {
  part.style.cssText = style;
  return part;
}
