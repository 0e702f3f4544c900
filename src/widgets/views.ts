import { worthShowing } from "../answers/shortlist.js";
import type { Answer, Result, WorkReference } from "../answers/types.js";
import { withLatestYear, type Language } from "../translations/translate.js";
import { element } from "./dom.js";
import type { Context, View } from "./hosts/host.js";
import { isKey, sayIn } from "./messages.js";

const EVIDENCE_SHOWN = 2;
const AUTHORS_SHOWN = 3;

/** The usual view of an answer to the context's task. */
export function viewOf(answer: Answer, { task, language }: Context): View {
  const say = sayIn(language);
  const results = worthShowing(answer.results);
  const [first] = results;
  if (task === "related")
    return { status: "", content: first ? [listOf(results, (work) => workRow(work, "_self"))] : [] };
  if (!first) return { status: reasonOf(answer, language) ?? "", content: [] };

  const recordOf = ({ works = 0, latestYear }: Result): string =>
    withLatestYear(say("supervisors.record", { count: works }), latestYear, say);
  return {
    status: reasonOf(answer, language) ?? say(`${task}.found`),
    spoken: say("announcement", { count: results.length, name: first.name }),
    content: [listOf(results, (result) => entityRow(result, task === "supervisors" ? recordOf(result) : ""))],
  };
}

/** A newer service may give a reason that this script has no words for. */
export function reasonOf({ reason, reasonCode }: Answer, language: Language): string | undefined {
  const key = `reason.${reasonCode ?? ""}`;
  return isKey(key) ? sayIn(language)(key) : reason;
}

export function listOf(results: Result[], rowOf: (result: Result) => HTMLLIElement): HTMLOListElement {
  return element("ol", {}, ...results.map(rowOf));
}

/** A venue or person, with a line about them and their closest works. */
export function entityRow({ name, evidence }: Result, note = ""): HTMLLIElement {
  // Evidence opens in a new tab: leaving the page would lose what has been typed.
  const works = evidence
    .slice(0, EVIDENCE_SHOWN)
    .map((work) => element("li", {}, titleOf(work, "_blank"), work.year ? ` (${work.year})` : ""));
  return element(
    "li",
    {},
    element("strong", {}, name),
    element("small", {}, note),
    element("ul", {}, ...works),
  );
}

export function workRow(work: Result, target: "_self" | "_blank"): HTMLLIElement {
  const { authors = [], venue, year } = work;
  const names =
    authors.slice(0, AUTHORS_SHOWN).join("; ") + (authors.length > AUTHORS_SHOWN ? " et al." : "");
  const source = [venue, year].filter(Boolean).join(", ");
  return element("li", {}, titleOf(work, target), element("small", {}, names), element("small", {}, source));
}

function titleOf({ name, url, language }: Omit<Partial<WorkReference>, "id">, target: string): HTMLElement {
  const title = { textContent: name, lang: language ?? "" };
  if (!url || !/^https?:/i.test(url)) return element("span", title);
  return element("a", { ...title, href: url, target, rel: "noopener" });
}
