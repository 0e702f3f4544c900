import { currentOffer } from "../../answers/offers.js";
import type { Service } from "../../answers/service.js";
import type { Answer, Result } from "../../answers/types.js";
import { count } from "../../words.js";
import { worthShowing } from "../../answers/shortlist.js";

/** The wording of the two pages that take a draft and give suggestions. */
export const FINDERS = [
  {
    task: "venues",
    audience: "For authors",
    heading: "Where should this manuscript go?",
    lead: "Paste your title and abstract to see the journals and conferences that have published work like yours.",
    invitation: "Find a venue",
    action: "Suggest venues",
    abstractLabel: "Abstract",
    resultsHeading: "Suggested venues",
    evidenceHeading: "Similar papers published there",
    caveat:
      "The order shows how well the subject fits. It says nothing of a venue's quality or of your chance of acceptance.",
    candidate: "venue",
    work: ["paper", "papers"],
  },
  {
    task: "supervisors",
    audience: "For students",
    heading: "Who could supervise this proposal?",
    lead: "Describe your topic to see the people who have supervised theses closest to it.",
    invitation: "Find a supervisor",
    action: "Suggest supervisors",
    abstractLabel: "Proposal or summary",
    resultsHeading: "Suggested supervisors",
    evidenceHeading: "Closest theses supervised",
    caveat:
      "The order rests on past theses alone. Ask the department whether someone is taking new students.",
    candidate: "supervisor",
    work: ["thesis", "theses"],
  },
] as const;

type Finder = (typeof FINDERS)[number];

/** What a finder draws on, such as "87 venues and 1,200 papers"; nothing until it is trained. */
export function overviewOf({ site, models }: Service, { task, candidate, work }: Finder): string | undefined {
  const model = models.defaultFor(task);
  return (
    model &&
    `${count(currentOffer(site, model).entities.length, candidate)} and ${count(model.works, work[0], work[1])}`
  );
}

export function suggestionsOf({ results }: Answer, { work }: Finder): (Result & { record: string })[] {
  return worthShowing(results).map((result) => {
    const latest = result.latestYear === undefined ? "" : `, the latest in ${result.latestYear}`;
    return { ...result, record: `${count(result.works ?? 0, work[0], work[1])} here${latest}` };
  });
}
