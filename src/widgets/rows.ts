import type { Result, WorkReference } from "../answers/types.js";
import { element } from "./dom.js";

const EVIDENCE_SHOWN = 2;

export function rowOf(result: Result): HTMLLIElement {
  if (result.sourceId) {
    const details = [result.venue, result.year].filter(Boolean).join(", ");
    return element("li", {}, titleOf(result, "_self"), element("small", {}, details));
  }
  // Evidence opens in a new tab: leaving the page would lose what has been typed.
  const evidence = result.evidence
    .slice(0, EVIDENCE_SHOWN)
    .map((work) => element("li", {}, titleOf(work, "_blank"), work.year ? ` (${work.year})` : ""));
  return element("li", {}, element("strong", { dir: "auto" }, result.name), element("ul", {}, ...evidence));
}

function titleOf(
  { name, url, language }: Partial<WorkReference> & { name: string },
  target: string,
): HTMLElement {
  const text = { dir: "auto", lang: language ?? "" };
  if (!url || !/^https?:/i.test(url)) return element("span", text, name);
  return element("a", { ...text, href: url, target, rel: "noopener" }, name);
}
