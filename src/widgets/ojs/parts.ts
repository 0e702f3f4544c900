// What the OJS views have besides lists. A content security policy allows styles that are set from a script.
import { element } from "../dom.js";

export function subheading(text: string): HTMLElement {
  return styled(element("h3", {}, text), "margin: 1em 0 0; font-size: 0.95em");
}

export function warning(text: string): HTMLElement {
  return styled(element("p", {}, text), "margin-top: 1em; font-weight: 700");
}

export function note(text: string): HTMLElement {
  return styled(element("small", {}, text), "margin-top: 1em");
}

function styled(part: HTMLElement, style: string): HTMLElement {
  part.style.cssText = style;
  return part;
}
