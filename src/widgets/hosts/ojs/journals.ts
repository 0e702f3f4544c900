import { worthShowing } from "../../../answers/display/shortlist.js";
import { LIMITS } from "../../../answers/query/limits.js";
import type { Answer, Query, Result } from "../../../answers/types.js";
import { element } from "../../dom.js";
import { sayIn } from "../../messages.js";
import { linkTo, similarWorks, venueRow } from "../../rows.js";
import { limitOf, listOf, reasonOf, viewOf } from "../../views.js";
import type { Ask, Context, View } from "../host.js";
import { siteOf, type Journal } from "./site.js";
import { verdictOf } from "./verdict.js";

/** For the "Which journal?" page. Each name leads to the journal's page about submissions. */
export async function findJournal(query: Query, ask: Ask, context: Context): Promise<View> {
  const say = sayIn(context.language);
  const answer = await rank(siteOf(context).journals, query, ask);
  const view = viewOf(answer, context, (journal) =>
    venueRow(journal, context, linkTo(journal.url, journal.name, "_self")),
  );
  if (view.content.length > 0) view.content.push(element("small", {}, say("ojs.caveat")));
  return { ...view, heading: say("ojs.finderHeading") };
}

/** For the wizard, where a journal has been chosen already. Scores compare only within one answer. */
export async function compareJournals(query: Query, ask: Ask, context: Context): Promise<View> {
  const say = sayIn(context.language);
  const { journals, current } = siteOf(context);
  const answer = await rank(journals, { ...query, limit: LIMITS.results }, ask);
  const own = answer.results.find(({ sets }) => sets?.includes(current!));
  const sisters =
    answer.reasonCode === "no-good-fit"
      ? []
      : worthShowing(answer.results).filter((journal) => journal !== own);

  const content: Node[] = [];
  if (own) content.push(element("h3", {}, say("ojs.thisJournal")), similarWorks(own));
  if (sisters.length > 0) {
    content.push(
      element("h3", {}, say("ojs.otherJournals")),
      listOf(sisters.slice(0, limitOf(context)), (journal) =>
        venueRow(journal, context, linkTo(journal.url, journal.name)),
      ),
      element("p", { className: "warning" }, say("ojs.oneAtATime")),
    );
  }
  if (content.length > 0) content.push(element("small", {}, say("ojs.caveat")));

  const verdict = verdictOf(answer, own);
  const status = verdict
    ? say(`ojs.${verdict}`, { name: answer.results[0]!.name })
    : reasonOf(answer, context.language);
  return { heading: say("ojs.heading"), status: status ?? "", content };
}

/**
 * The answer, with each journal under the name and address that OJS gives it today. One that was renamed may
 * be two venues to the service, and the better stands for it.
 */
async function rank(journals: Journal[], query: Query, ask: Ask): Promise<Answer> {
  const answer = await ask("venues", { ...query, filters: { sets: journals.map(({ set }) => set) } });
  const ranked = new Map<Journal, Result>();
  for (const venue of answer.results) {
    for (const journal of journals.filter(({ set }) => venue.sets?.includes(set))) {
      if (!ranked.has(journal))
        ranked.set(journal, { ...venue, name: journal.name, url: journal.url, sets: [journal.set] });
    }
  }
  return { ...answer, results: [...ranked.values()] };
}
