import { keyedBy, oncePer } from "../common/collections.js";
import { Random } from "../math/random.js";
import { isStatement } from "./statements.js";
import { narrowView, type CorpusView, type ViewedWork } from "./view.js";

/** A view of the corpus at some time, and what came after. */
export interface Fold {
  past: CorpusView;
  later: ViewedWork[];
  /** For each reader in `past.histories`, the keys of the works that they used afterwards. */
  laterUses: number[][];
}

const SHARE_OF_HISTORY_KNOWN = 0.7;
/** Shares of the works. */
const HELD_OUT = { leastAtOnce: 0.04, mostInAll: 0.45, atRandom: 0.2 };
const MOST_FOLDS = 5;
/** Further folds are for sites with few examples. This many works in all bounds their cost. */
const MOST_WORKS = 150_000;

/** The years from `year` on are the future. Undated works are in neither part. */
export function foldAt(view: CorpusView, year: number): Fold {
  const rows = [...view.works.keys()];
  const isPast = ({ key, year: own = Infinity }: ViewedWork): boolean => isStatement(key) || own < year;
  const past = rows.filter((row) => isPast(view.works[row]!));
  const later = rows.filter((row) => !isPast(view.works[row]!) && view.works[row]!.year !== undefined);
  return foldOf(view, past, later);
}

/** The latest years, then the years before those, and so on. Each is built when first called, for all tasks. */
export const foldsOf = oncePer((view: CorpusView): (() => Fold)[] => {
  const rows = [...view.works.keys()];
  const real = rows.filter((row) => !isStatement(view.works[row]!.key));
  const byYear = latestYears(view, real);
  const blocks = byYear.length > 0 ? byYear : randomBlocks(real);
  const affordable = Math.min(MOST_FOLDS, Math.ceil(MOST_WORKS / rows.length));
  return blocks.slice(0, affordable).map((block, at) => {
    let fold: Fold | undefined;
    return () => {
      const unseen = new Set(byYear.length > 0 ? blocks.slice(0, at + 1).flat() : block);
      return (fold ??= foldOf(
        view,
        rows.filter((row) => !unseen.has(row)),
        block,
      ));
    };
  });
});

function latestYears({ works }: CorpusView, rows: number[]): number[][] {
  const dated = rows.filter((row) => works[row]!.year !== undefined);
  const years = [...keyedBy(dated, (row) => works[row]!.year!)].sort(([a], [b]) => b - a);
  const blocks: number[][] = [];
  let block: number[] = [];
  let held = 0;
  for (const [, ofYear] of years) {
    if ((held += ofYear.length) > HELD_OUT.mostInAll * dated.length) break;
    block = block.concat(ofYear);
    if (block.length < HELD_OUT.leastAtOnce * rows.length) continue;
    blocks.push(block);
    block = [];
  }
  return blocks;
}

function randomBlocks(rows: number[]): number[][] {
  const shuffled = new Random(1).shuffle([...rows]);
  const size = Math.floor(rows.length * HELD_OUT.atRandom);
  return Array.from({ length: size > 0 ? MOST_FOLDS : 0 }, (_, at) =>
    shuffled.slice(at * size, (at + 1) * size),
  );
}

function foldOf(view: CorpusView, past: number[], later: number[]): Fold {
  const cut = (history: number[]): number => Math.ceil(history.length * SHARE_OF_HISTORY_KNOWN);
  const earlier = view.histories.map((history) => history.slice(0, cut(history)));
  return {
    past: narrowView(view, past, earlier),
    later: later.map((row) => view.works[row]!),
    laterUses: view.histories.map((history) => history.slice(cut(history))),
  };
}
