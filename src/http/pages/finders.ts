import { currentOffer } from "../../answers/offers.js";
import type { Service } from "../../answers/service.js";
import { worthShowing } from "../../answers/shortlist.js";
import type { Answer, Result } from "../../answers/types.js";
import type { MessageKey } from "../../translations/messages.js";
import { withLatestYear, type Say } from "../../translations/translate.js";

/** The tasks that have a page which takes a draft and gives suggestions. */
export const FINDER_TASKS = ["venues", "supervisors"] as const;
type FinderTask = (typeof FINDER_TASKS)[number];

const PHRASES = [
  "audience",
  "question",
  "lead",
  "open",
  "action",
  "abstract",
  "heading",
  "evidence",
  "caveat",
] as const;

interface Finder {
  task: FinderTask;
  text: Record<string, string>;
  /** What it draws on, such as "87 venues" and "1,200 papers"; nothing until it is trained. */
  overview?: { candidates: string; works: string };
}

export function finderOf({ site, models }: Service, task: FinderTask, say: Say<MessageKey>): Finder {
  const model = models.inService(task, site.settings);
  return {
    task,
    text: Object.fromEntries(PHRASES.map((phrase) => [phrase, say(`${task}.${phrase}`)])),
    overview: model && {
      candidates: say(`${task}.candidates`, { count: currentOffer(site, model).entities.length }),
      works: say(`${task}.works`, { count: model.works }),
    },
  };
}

export function suggestionsOf(
  { results }: Answer,
  task: FinderTask,
  say: Say<MessageKey>,
): (Result & { record: string })[] {
  return worthShowing(results).map((result) => ({
    ...result,
    record: withLatestYear(say(`${task}.record`, { count: result.works ?? 0 }), result.latestYear, say),
  }));
}
