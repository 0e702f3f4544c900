// The experiments of Yu et al. (2018), section 4.4, and what each of PAVE's factors does.
import { tally } from "../../common/collections.js";
import { count } from "../../common/words.js";
import { meanOf } from "../../math/statistics.js";
import { LEVELS, paveWith, type Pave } from "../../recommenders/author-venues/pave.js";
import { readListings } from "../../venues/listings.js";
import { h5ByCitations } from "../h5.js";
import { listFigures, LONGEST_LIST, precisionRecall } from "../metrics.js";
import type { Chart, Section, Table } from "../report.js";
import { outcomesOf, type Experiment, type Outcome, type Trial } from "../trial.js";

const LENGTHS = Array.from({ length: LONGEST_LIST }, (_, at) => at + 1);
const DAMPINGS = [0.2, 0.4, 0.6, 0.8];
const GROUPS: Record<string, (works: number) => boolean> = {
  "2 to 7 works": (works) => works < 8,
  "8 to 15 works": (works) => works >= 8 && works <= 15,
  "over 15 works": (works) => works > 15,
};
/** The personal reading passes over the whole network twenty times for each case, so few can be asked. */
const READINGS = { mostCases: 200, casesTimesWorks: 4_000_000, leastCases: 30 };
const FIGURES = Object.keys(listFigures([]));

type Named = [name: string, outcomes: Outcome[]][];

/** A line for each list of outcomes, over the lengths of the list. */
function curves(
  title: string,
  yLabel: string,
  named: Named,
  measure: (all: Outcome[], length: number) => number | null,
): Chart {
  const series = named.map(([name, all]) => ({
    name,
    values: LENGTHS.map((length) => measure(all, length)),
  }));
  return { kind: "line", title, xLabel: "Venues listed", yLabel, labels: LENGTHS, series };
}

function tableOf({ title, xLabel, labels, series }: Chart): Table {
  const rows = labels.map((label, at) => [label, ...series.map(({ values }) => values[at]!)]);
  return { title, columns: [xLabel, ...series.map(({ name }) => name)], rows };
}

const f1At = (all: Outcome[], length: number): number => precisionRecall(all, length).f1;

function comparison(title: string, heading: string, named: Named): Partial<Section> {
  const rows = named.map(([name, all]) => [name, all.length, ...Object.values(listFigures(all))]);
  return {
    tables: [{ title, columns: [heading, "Cases", ...FIGURES], rows }],
    charts: [curves(title, "F1", named, f1At)],
  };
}

async function variants(
  { fold, cases, onProgress }: Trial,
  changes: [string, Partial<Pave>][],
): Promise<Named> {
  const named: Named = [];
  for (const [name, change] of changes) {
    onProgress(`author-venues: pave, ${name}`);
    named.push([name, await outcomesOf(paveWith(change), fold.past, cases)]);
  }
  return named;
}

const byLength: Experiment = ({ outcomes }) => {
  const charts = Object.entries({ Precision: "precision", Recall: "recall", F1: "f1" } as const).map(
    ([name, figure]) =>
      curves(
        `${name} by length of list`,
        name,
        [...outcomes],
        (all, length) => precisionRecall(all, length)[figure],
      ),
  );
  const [pave, plain] = ["pave", "plain-walk"].map(
    (name) => listFigures(outcomes.get(name) ?? [])["best F1"]!,
  );
  const notes =
    pave! < plain! ? ["On these works pave loses to plain-walk, which has none of its three factors."] : [];
  return { notes, tables: charts.map(tableOf), charts };
};

const aveQuality: Experiment = async ({ store, fold, outcomes }) => {
  const listings = await readListings(store);
  const counted = h5ByCitations(fold.past);
  const h5Of = (venue: number): number | undefined => listings.get(venue)?.facts.h5 ?? counted.get(venue);
  const chart = curves("Ave-Quality by length of list", "Mean h5-index", [...outcomes], (all, length) => {
    const lists = all.map(({ ranking }) => ranking.slice(0, length).flatMap((venue) => h5Of(venue) ?? []));
    const rated = lists.filter((list) => list.length > 0);
    return rated.length > 0 ? meanOf(rated.map(meanOf)) : null;
  });
  if (chart.series.every(({ values }) => values.every((value) => value === null))) {
    const note =
      "Ave-Quality cannot be had: the catalogue gives no h5-index of a suggested venue, and no work cites another.";
    return { notes: [note] };
  }
  const listed = [...listings.values()].filter(({ facts }) => facts.h5 !== undefined).length;
  const others =
    counted.size > 0
      ? "counts citations in the corpus for the others, which gives lower values"
      : "leaves the others out";
  const note =
    listed === 0
      ? "The catalogue gives no h5-index, so Ave-Quality counts citations in the corpus."
      : `Ave-Quality takes the h5-index of ${count(listed, "venue")} from the catalogue, and ${others}.`;
  return { notes: [note], tables: [tableOf(chart)], charts: [chart] };
};

const byGroup: Experiment = ({ view, outcomes }) => {
  const written = tally(view.works.flatMap(({ links }) => links.authors));
  const named = ["pave", "blend"].flatMap((method) =>
    Object.entries(GROUPS).map(([group, holds]): Named[number] => [
      `${method}, ${group}`,
      (outcomes.get(method) ?? []).filter(({ asked }) => holds(written.get(asked.authors![0]!)!)),
    ]),
  );
  return comparison(
    "By the author's number of works",
    "Method and group",
    named.filter(([, all]) => all.length > 0),
  );
};

const byDamping: Experiment = async (trial) =>
  comparison(
    "pave by damping",
    "Damping",
    await variants(
      trial,
      DAMPINGS.map((damping) => [`${damping}`, { damping }]),
    ),
  );

const byFactor: Experiment = async (trial) => {
  const named = await variants(trial, [
    ["all three", {}],
    ["without frequency", { frequency: 0 }],
    ["without relation weight", { relation: { venue: 1, coauthor: 1 } }],
    ["without level", { level: "none" }],
  ]);
  return comparison("pave with each factor left out", "Factors", named);
};

const byReading: Experiment = async (trial) => {
  const affordable = Math.floor(READINGS.casesTimesWorks / trial.fold.past.works.length);
  const levels = LEVELS.filter((level) => level !== "personal" || affordable >= READINGS.leastCases);
  const most = levels.includes("personal") ? Math.min(affordable, READINGS.mostCases) : READINGS.mostCases;
  const few = { ...trial, cases: trial.cases.slice(0, most) };
  const named = await variants(
    few,
    levels.map((level) => [level, { level }]),
  );
  return comparison("pave by the reading of its level term", "Level", named);
};

export const authorVenueExperiments = [byLength, aveQuality, byGroup, byDamping, byFactor, byReading];
