// The experiments of Madeira et al. 2021, and what the depth that they left untested does.
import { tally } from "../../common/collections.js";
import { count } from "../../common/words.js";
import { isStatement } from "../../corpus/statements.js";
import { narrowView } from "../../corpus/view.js";
import { Random } from "../../math/random.js";
import { meanOf } from "../../math/statistics.js";
import { genealogy, thesesInTree } from "../../recommenders/supervisors/genealogy.js";
import { averagePrecision, firstRank, meanReciprocalRank } from "../metrics.js";
import { outcomesOf, type Experiment, type Outcome } from "../trial.js";

const FOLDS = 10;
const MOST_CASES_A_FOLD = 500;
const RESULTS = 100;
const RANKS_PLOTTED = 20;
const DEPTHS = [1, 2, 3, 4];
const FEW_STUDENTS = 2;

/** As in the paper, every thesis is asked about, even where its advisor has no other. */
const tenFolds: Experiment = async ({ view, onProgress }) => {
  const rows = [...view.works.keys()];
  const isThesis = (row: number): boolean =>
    !isStatement(view.works[row]!.key) && view.works[row]!.links.advisors.length > 0;
  const theses = new Random(1).shuffle(rows.filter(isThesis));
  if (theses.length < FOLDS) return { notes: ["There are too few theses for ten folds."] };

  const folds: Outcome[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    onProgress(`supervisors: genealogy, fold ${fold + 1} of ${FOLDS}`);
    const held = new Set(theses.filter((_, at) => at % FOLDS === fold));
    const asked = [...held].slice(0, MOST_CASES_A_FOLD).map((row) => view.works[row]!);
    const cases = asked.map(({ key, links }) => ({ work: key, right: links.advisors }));
    const rest = narrowView(
      view,
      rows.filter((row) => !held.has(row)),
    );
    folds.push(await outcomesOf(genealogy(1), rest, cases, RESULTS));
  }
  const precisions = folds.map((outcomes) => meanOf(outcomes.map(averagePrecision)));
  const ranks = tally(folds.flat().map((outcome) => Math.min(firstRank(outcome), RANKS_PLOTTED + 1)));
  const labels = [...Array.from({ length: RANKS_PLOTTED }, (_, at) => at + 1), "lower"];
  const histogram = labels.map((_, at) => ranks.get(at + 1) ?? 0);
  return {
    notes: [
      "The ten folds ignore time, as the paper's do, so later theses help to place earlier ones. They also ask about theses whose advisor has no other, which the time split leaves out.",
    ],
    tables: [
      {
        title: "genealogy at depth 1, in ten folds",
        columns: ["Fold", "MAP"],
        rows: [...precisions.map((each, at) => [at + 1, each]), ["mean", meanOf(precisions)]],
      },
      {
        title: "Rank of the first right advisor, in ten folds",
        columns: ["Rank", "Theses"],
        rows: labels.map((label, at) => [label, histogram[at]!]),
      },
    ],
    charts: [
      {
        kind: "bar",
        title: "Rank of the first right advisor, in ten folds",
        xLabel: "Rank",
        yLabel: "Theses",
        labels,
        series: [{ name: "genealogy", values: histogram }],
      },
    ],
  };
};

function rankOrNull(outcomes: Outcome[]): number | null {
  return outcomes.length > 0 ? meanReciprocalRank(outcomes) : null;
}

const depths: Experiment = async ({ fold: { past }, cases, onProgress }) => {
  const students = tally(past.works.flatMap(({ key, links }) => (isStatement(key) ? [] : links.advisors)));
  const hasFew = (advisor: number): boolean => (students.get(advisor) ?? 0) <= FEW_STUDENTS;
  const newcomers = [...students.keys()].filter(hasFew);
  const rows: (number | null)[][] = [];
  for (const depth of DEPTHS) {
    onProgress(`supervisors: genealogy, depth ${depth}`);
    const outcomes = await outcomesOf(genealogy(depth), past, cases);
    const ofNewcomers = outcomes.filter(({ asked }) => asked.right.every(hasFew));
    const gaining = newcomers.filter((advisor) => thesesInTree(advisor, depth, past).length > 0);
    rows.push([depth, rankOrNull(outcomes), rankOrNull(ofNewcomers), gaining.length]);
  }
  const theirCases = cases.filter(({ right }) => right.every(hasFew)).length;
  const series = ["all advisors", "few students"].map((name, at) => ({
    name,
    values: rows.map((row) => row[at + 1] ?? null),
  }));
  return {
    notes: [
      `"Few students" are the ${count(newcomers.length, "advisor")} with ${FEW_STUDENTS} or fewer, who are the answer in ${count(theirCases, "case")}.`,
    ],
    tables: [
      {
        title: "genealogy by depth",
        columns: ["Depth", "MRR", "MRR, few students", "Of those, with more theses"],
        rows,
      },
    ],
    charts: [
      { kind: "line", title: "genealogy by depth", xLabel: "Depth", yLabel: "MRR", labels: DEPTHS, series },
    ],
  };
};

export const supervisorExperiments = [tenFolds, depths];
