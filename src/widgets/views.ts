import { worthShowing } from "../answers/display/shortlist.js";
import type { Answer, Result } from "../answers/types.js";
import type { Language } from "../translations/translate.js";
import { element } from "./dom.js";
import type { Context, View } from "./hosts/host.js";
import { isKey, sayIn } from "./messages.js";
import { linkTo, relatedRow, supervisorRow, venueRow } from "./rows.js";

const DEFAULT_LIMIT = 5;
const MOST_ROWS = 50;
const ROWS = { venues: venueRow, supervisors: supervisorRow, related: relatedRow };

/** The usual view of an answer to the context's task. */
export function viewOf(
  answer: Answer,
  context: Context,
  rowOf = (result: Result) => ROWS[context.task](result, context),
): View {
  const { task, language } = context;
  const say = sayIn(language);
  // A list would be read as advice, whatever the line above it says.
  const results = answer.reasonCode === "no-good-fit" ? [] : worthShowing(answer.results);
  const [first] = results;
  if (task === "related") return { status: "", content: first ? [listOf(results, rowOf)] : [] };
  if (!first) return { status: reasonOf(answer, language) ?? "", content: [] };

  const content: Node[] = [listOf(results, rowOf)];
  if (first.contact) content.push(element("p", {}, linkTo(first.contact, say("supervisors.askOffice"))));
  return {
    status: reasonOf(answer, language) ?? say(`${task}.found`),
    spoken: say("announcement", { count: results.length, name: first.name }),
    content,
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

export function limitOf({ option }: Context): number {
  const limit = parseInt(option("limit") ?? "");
  return limit > 0 ? Math.min(limit, MOST_ROWS) : DEFAULT_LIMIT;
}
