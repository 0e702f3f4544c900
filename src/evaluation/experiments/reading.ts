// The experiments of Lu et al., section 6.2.
import parameters from "../../../models/acttm.json" with { type: "json" };
import { oncePer } from "../../common/collections.js";
import { count } from "../../common/words.js";
import type { CorpusView } from "../../corpus/view.js";
import { modularityOf } from "../../math/modularity.js";
import { ATTRIBUTES, type Attribute } from "../../recommenders/acttm/attributes.js";
import { coverOf } from "../../recommenders/acttm/communities.js";
import { fitActtm } from "../../recommenders/acttm/fit.js";
import { ACTTM, LINKS, TOPICS } from "../../recommenders/acttm/methods.js";
import { authorLayerOf, authorshipOf } from "../../recommenders/acttm/network.js";
import { paperRecommender, type Design } from "../../recommenders/acttm/recommender.js";
import { sampleOf } from "../../recommenders/acttm/sample.js";
import type { Case, Method } from "../../recommenders/contract.js";
import { allWorks } from "../../recommenders/membership.js";
import { readerCases } from "../../recommenders/reading/histories.js";
import { withoutCitations, withoutReaders } from "../../recommenders/reading/relations.js";
import { TASKS } from "../../recommenders/tasks.js";
import { answerable } from "../../recommenders/trials.js";
import { retrievalFigures } from "../metrics.js";
import type { Table } from "../report.js";
import { outcomesOf, type Experiment } from "../trial.js";

const FIGURES = Object.keys(retrievalFigures([]));
const MOST_READERS = 2000;
/** Of the number of communities that the site's size gives. */
const MULTIPLES = [1 / 3, 2 / 3, 1, 5 / 3];
const KAPPAS = [0.2, 0.4, 0.6, 0.8, 1];

type Row = [name: string, ...figures: number[]];

/** The experiment runs only where ACTTM can. The comparison of methods has said why it cannot. */
const whereActtmRuns =
  (experiment: Experiment): Experiment =>
  (trial) =>
    ACTTM.obstacle?.(trial.fold.past) ? {} : experiment(trial);

const standing: Experiment = ({ fold, outcomes }) => {
  const rows = [...outcomes].map(([name, all]): Row => [name, ...Object.values(retrievalFigures(all))]);
  const notes = [verdictOn(rows, "nDCG@10")];
  if (authorshipOf(fold.past).people.length === 0) {
    notes.push(
      "No work names its authors, so there is no author layer: communities of authors, their modularity, the attributes of authors and the task `authors` cannot be measured. In the figures for acttm and the other community methods, each work stands in as its own author.",
    );
  }
  return { notes };
};

const modularity: Experiment = ({ fold: { past }, onProgress }) => {
  if (withoutCitations(past))
    return { notes: ["Modularity cannot be measured, because no work cites another."] };
  if (!hasAuthorLayer(past)) return {};
  onProgress("papers: modularity");
  const designs = { acttm: ACTTM, "link-communities": LINKS, "topic-communities": TOPICS };
  const rows = Object.entries(designs).map(([name, design]): Row => [name, modularityFor(design, past)!]);
  return {
    notes: [
      `Modularity is that of overlapping communities in the author layer, without self-citations. Link communities are found by maximising it, and the other two never see a citation. ${verdictOn(rows, "modularity")}`,
    ],
    tables: [{ title: "Modularity of the communities", columns: ["Communities", "Modularity"], rows }],
  };
};

const attributes: Experiment = async ({ fold: { past }, cases, onProgress }) => {
  onProgress("papers: acttm's attributes");
  const unread = withoutReaders(past) && "Popularity is zero throughout, because there are no reader events.";
  return {
    notes: unread ? [unread] : [],
    tables: [await attributeTable("acttm with each attribute on and off", past, cases)],
  };
};

const sweeps: Experiment = async ({ fold: { past }, cases, onProgress }) => {
  const sweep = async (parameter: string, designs: [number, Design][]): Promise<Table> => {
    const rows = [];
    for (const [value, design] of designs) {
      onProgress(`papers: acttm with ${parameter} = ${value}`);
      const figures = await figuresOf(paperRecommender(design), past, cases);
      rows.push([value, modularityFor(design, past), ...figures]);
    }
    return { title: `acttm by ${parameter}`, columns: [parameter, "Modularity", ...FIGURES], rows };
  };
  const usual = sampleOf(past).communities;
  const bySize = MULTIPLES.map((multiple): [number, Design] => {
    const size = Math.round(multiple * usual);
    return [
      size,
      size === usual ? ACTTM : { ...ACTTM, communitiesOf: oncePer((view) => fitActtm(view, size)) },
    ];
  });
  const byKappa = KAPPAS.map((kappa): [number, Design] => [kappa, { ...ACTTM, kappa }]);
  return {
    notes: [`acttm uses C = ${count(usual, "community", "communities")} and κ = ${parameters.kappa} here.`],
    tables: [await sweep("C", bySize), await sweep("κ", byKappa)],
  };
};

/** Unlike the split above, it holds out no works, and asks only about real readers. */
const events: Experiment = async ({ view, fold: { laterUses }, onProgress }) => {
  const histories = view.histories.map((all, reader) => all.slice(0, all.length - laterUses[reader]!.length));
  const past = { ...view, histories };
  const cases = answerable(
    readerCases({ past, later: [], laterUses }),
    allWorks(past).candidates,
    MOST_READERS,
  );
  if (cases.length === 0)
    return { notes: ["The 70/30 split of reader events cannot run: there are too few of them."] };

  const rows: Row[] = [];
  for (const [name, method] of Object.entries(TASKS.papers.methods)) {
    if (method.obstacle?.(past)) continue;
    onProgress(`papers: ${name}, on reader events`);
    rows.push([name, ...(await figuresOf(method, past, cases))]);
  }
  rows.sort((a, b) => b[1]! - a[1]!);
  const title = "Reader events, split 70/30";
  return {
    notes: [
      `In the 70/30 split, methods learn from all works and the first 70% of each reader's events, and ${count(cases.length, "reader")} are asked about the rest. ${verdictOn(rows, "nDCG@10")}`,
    ],
    tables: [
      { title, columns: ["Method", ...FIGURES], rows },
      await attributeTable(`${title}: acttm with each attribute on and off`, past, cases),
    ],
  };
};

export const readingExperiments = [standing, modularity, attributes, sweeps, events].map(whereActtmRuns);

async function figuresOf(method: Method, past: CorpusView, cases: Case[]): Promise<number[]> {
  return Object.values(retrievalFigures(await outcomesOf(method, past, cases)));
}

async function attributeTable(title: string, past: CorpusView, cases: Case[]): Promise<Table> {
  const subsets = ATTRIBUTES.reduce<Attribute[][]>(
    (smaller, attribute) => smaller.flatMap((subset) => [[...subset, attribute], subset]),
    [[]],
  );
  const rows = [];
  for (const used of subsets.filter(({ length }) => length > 0))
    rows.push([
      used.join(", "),
      ...(await figuresOf(paperRecommender({ ...ACTTM, attributes: used }), past, cases)),
    ]);
  return { title, columns: ["Attributes on", ...FIGURES], rows };
}

function hasAuthorLayer(view: CorpusView): boolean {
  return authorshipOf(view).people.length > 0 && authorLayerOf(view).indices.length > 0;
}

function modularityFor({ communitiesOf, kappa = parameters.kappa }: Design, view: CorpusView): number | null {
  if (!hasAuthorLayer(view)) return null;
  const cover = coverOf(communitiesOf(view).authors, kappa);
  return modularityOf(authorLayerOf(view), { ...cover, values: cover.values.map(() => 1) });
}

/** Says plainly what ACTTM loses to, by the first figure of each row. */
function verdictOn(rows: Row[], figure: string): string {
  const own = rows.find(([name]) => name === "acttm")![1]!;
  const better = rows
    .filter(([, value]) => value! > own)
    .map(([name, value]) => `${name} (${value!.toFixed(3)})`);
  const outcome =
    better.length > 0 ? `loses to ${new Intl.ListFormat("en-GB").format(better)}` : "is not beaten";
  return `By ${figure}, acttm (${own.toFixed(3)}) ${outcome}.`;
}
