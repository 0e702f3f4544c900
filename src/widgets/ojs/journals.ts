import { worthShowing } from "../../answers/shortlist.js";
import type { Answer, Query, Result } from "../../answers/types.js";
import type { Ask, Context, View } from "../hosts/host.js";
import { entityRow, listOf, reasonOf, viewOf } from "../views.js";
import { sayIn } from "./messages.js";
import { journalRow, note, subheading, warning } from "./parts.js";
import { siteOf, type Journal } from "./site.js";
import { verdictOf } from "./verdict.js";

/** For the "Which journal?" page. */
export async function findJournal(query: Query, ask: Ask, context: Context): Promise<View> {
  const say = sayIn(context.language);
  const answer = await rank(siteOf(context).journals, query, ask);
  const shown = worthShowing(answer.results);
  const list = listOf(shown, (journal) => journalRow(journal, "_self"));
  return {
    ...viewOf(answer, context),
    heading: say("finderHeading"),
    content: shown.length > 0 ? [list, note(say("caveat"))] : [],
  };
}

/** For the wizard, where a journal has been chosen already. */
export async function compareJournals(query: Query, ask: Ask, context: Context): Promise<View> {
  const say = sayIn(context.language);
  const site = siteOf(context);
  const isCurrent = ({ set }: Journal): boolean => set === site.current;
  const others = site.journals.filter((journal) => !isCurrent(journal));
  const [current, sisters] = await Promise.all([
    rank(site.journals.filter(isCurrent), query, ask),
    rank(others, query, ask),
  ]);

  const [own] = current.results;
  const ranking = [...current.results, ...sisters.results].sort((one, other) => other.score - one.score);
  const shown = worthShowing(ranking).filter((journal) => journal !== own);
  const content: Node[] = [];
  if (own) content.push(subheading(say("thisJournal")), entityRow(own).querySelector("ul")!);
  if (shown.length > 0) {
    content.push(
      subheading(say("otherJournals")),
      listOf(shown, (journal) => journalRow(journal, "_blank")),
      warning(say("oneAtATime")),
    );
  }
  if (content.length > 0) content.push(note(say("caveat")));

  const verdict = verdictOf(current, sisters);
  const status = verdict
    ? say(verdict, { name: ranking[0]!.name })
    : reasonOf(ranking[0] === own ? current : sisters, context.language);
  return { heading: say("heading"), status: status ?? "", content };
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
      if (!ranked.has(journal)) ranked.set(journal, { ...venue, name: journal.name, url: journal.url });
    }
  }
  return { ...answer, results: [...ranked.values()] };
}
