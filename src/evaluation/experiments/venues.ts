// Where a method's accuracy for manuscripts comes from: which languages, which venues, which parts of a query.
import { groupBy, keyedBy, tally } from "../../common/collections.js";
import { rowsByKey } from "../../corpus/view.js";
import { meanOf } from "../../math/statistics.js";
import type { Case } from "../../recommenders/contract.js";
import { venues } from "../../recommenders/venues/task.js";
import { firstHitFigures, meanReciprocalRank, topShare } from "../metrics.js";
import type { Table } from "../report.js";
import { outcomesOf, type Experiment, type Outcome, type Trial } from "../trial.js";

const MOST_LANGUAGES = 8;
const FIGURES = Object.keys(firstHitFigures([]));

const figuresOf = (outcomes: Outcome[]): number[] => Object.values(firstHitFigures(outcomes));

const byLanguage: Experiment = ({ view, cases, outcomes }) => {
  const languageOf = ({ work }: Case): string =>
    view.works[rowsByKey(view).get(work!)!]!.language ?? "unknown";
  const commonest = [...tally(cases.map(languageOf))].sort(([, a], [, b]) => b - a).slice(0, MOST_LANGUAGES);
  const rows = commonest.flatMap(([language, amount]) =>
    [...outcomes].map(([method, all]) => {
      const own = all.filter(({ asked }) => languageOf(asked) === language);
      return [language, method, amount, ...figuresOf(own)];
    }),
  );
  return { tables: [{ title: "By language", columns: ["Language", "Method", "Cases", ...FIGURES], rows }] };
};

const overVenues: Experiment = (trial) => {
  const isSmall = smallVenues(trial);
  const rows = [...trial.outcomes].map(([method, all]) => {
    const each = groupBy(all, ({ asked }) => asked.right[0]);
    const halves = keyedBy(each, ([first]) => isSmall(first!.asked.right[0]!));
    const mean = (groups?: Outcome[][]): number | null =>
      groups ? meanOf(groups.map(meanReciprocalRank)) : null;
    const topThree = meanOf(each.map((own) => topShare(own, 3)));
    return [method, mean(each), topThree, mean(halves.get(true)), mean(halves.get(false))];
  });
  return {
    tables: [
      {
        title: "Averaged over venues",
        columns: ["Method", "MRR", "top-3", "MRR, smaller half", "MRR, larger half"],
        rows,
      },
    ],
    notes: [
      "Averaged over venues, each venue counts once however many of the cases it published, so a method gains nothing by favouring large ones.",
    ],
  };
};

/** Of the venues that are the answer to some case, those with no more earlier works than the median. */
function smallVenues({ fold, cases }: Trial): (venue: number) => boolean {
  const sizes = tally(fold.past.works.map(({ links }) => links.venue));
  const asked = Int32Array.from(new Set(cases.flatMap(({ right }) => right)), (venue) => sizes.get(venue)!);
  const median = asked.sort()[(asked.length - 1) >> 1]!;
  return (venue) => sizes.get(venue)! <= median;
}

const QUERIES: Record<string, (whole: Case) => Omit<Case, "right"> | undefined> = {
  text: ({ work }) => ({ work }),
  "text and authors": ({ work, authors }) => (authors?.length ? { work, authors } : undefined),
  authors: ({ authors }) => (authors?.length ? { authors } : undefined),
  references: ({ references }) => (references?.length ? { references } : undefined),
};

const byQuery: Experiment = async ({ fold, cases, onProgress }) => {
  const rows: Table["rows"] = [];
  for (const [name, partOf] of Object.entries(QUERIES)) {
    const asked = cases.flatMap((whole) => {
      const part = partOf(whole);
      return part ? { ...part, right: whole.right } : [];
    });
    if (asked.length === 0) continue;
    onProgress(`venues: blend, given ${name}`);
    rows.push([name, asked.length, ...figuresOf(await outcomesOf(venues.methods.blend!, fold.past, asked))]);
  }
  return {
    tables: [{ title: "blend, by what the query gives", columns: ["Query", "Cases", ...FIGURES], rows }],
    notes: ["In the other tables a query gives all that its work has: text, authors and references."],
  };
};

export const venueExperiments = [byLanguage, overVenues, byQuery];
