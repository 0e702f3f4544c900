// Tells a manuscript that lies outside every venue's scope. See models/venues.md.
import definition from "../../../models/venues.json" with { type: "json" };
import { foldsOf } from "../../corpus/folds.js";
import type { CorpusView } from "../../corpus/view.js";
import { Random } from "../../math/random.js";
import { sumFewRows } from "../../math/scores.js";
import { dotRows, takeRows, transpose, type SparseMatrix } from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import { isBrief } from "../blend/rehearse.js";
import type { Method, Model, Parts } from "../contract.js";
import { centroidsOf } from "../membership.js";
import { matrixIn, partsOfMatrices } from "../parts.js";
import type { Question } from "../question.js";
import { pose } from "../trials.js";
import { papers } from "./members.js";

const parameters = definition.scope;

/** The least closeness of a text in scope. Zero where the site has too few such texts to tell. */
type Bars = Record<"brief" | "full", number>;

interface ScopedModel extends Model {
  isOutOfScope(question: Question): boolean;
}

export function isOutOfScope(model: Model | ScopedModel, question: Question): boolean {
  return "isOutOfScope" in model && model.isOutOfScope(question);
}

/** The same method, which also learns how close to the venues the site's own manuscripts come. */
export function scoped<Saved extends Parts>(method: Method<Saved>): Method<Saved & { bars: Bars }> {
  return {
    ...method,
    async train(view) {
      const trained = await method.train(view);
      const scope = { ...partsOfMatrices({ scope: sharesIn(view) }), bars: await barsOf(view) };
      return { ...trained, parts: { ...trained.parts, ...scope } };
    },
    async load(parts): Promise<ScopedModel> {
      const { bars } = parts;
      const shares = matrixIn(parts, "scope");
      const toVenues = transpose(shares);
      return {
        ...(await method.load(parts)),
        isOutOfScope(question) {
          // The venue of the closest works nearly always clears the bar, which spares a pass over all the others.
          const likeliest = takeRows(shares, topK(sumFewRows(question.nearest, toVenues), 1));
          return [likeliest, shares].every(
            (venues) => closenessOf(question, venues) < bars[lengthOf(question)],
          );
        },
      };
    },
  };
}

function lengthOf(question: Question): keyof Bars {
  return isBrief(question) ? "brief" : "full";
}

function sharesIn(view: CorpusView): SparseMatrix {
  return centroidsOf(papers(view).members, view.vectors).shares;
}

/** High when some venue is about the text, some works are like it, and its words are known. */
function closenessOf(question: Question, shares: SparseMatrix): number {
  const venues = dotRows(shares, question.similarities);
  const nearest = question.nearest.values.subarray(0, parameters.nearestWorks);
  const works = nearest.reduce((sum, cosine) => sum + cosine, 0) / parameters.nearestWorks;
  const venue = venues[topK(venues, 1)[0] ?? -1] ?? 0;
  const { knownShare } = question.reading;
  if (venue * knownShare >= parameters.sureCosine) return Infinity;
  return venue * works * knownShare ** parameters.knownSharePower;
}

/** Held-out works were published, so they are in scope. All but a few of them must clear the bar. */
async function barsOf(view: CorpusView): Promise<Bars> {
  const seen: Record<keyof Bars, number[]> = { brief: [], full: [] };
  let room = parameters.cases;
  for (const build of foldsOf(view)) {
    const { past, later } = build();
    const shares = sharesIn(past);
    const published = later.filter(({ links }) => links.venue !== undefined);
    for (const { key } of new Random(1).shuffle(published).slice(0, room)) {
      room--;
      for (const briefly of [false, true]) {
        const question = await pose({ work: key, right: [] }, past, briefly);
        seen[lengthOf(question)].push(closenessOf(question, shares));
        if (isBrief(question)) break;
      }
    }
    if (room === 0) break;
  }
  const bars = { brief: barOf(seen.brief), full: barOf(seen.full) };
  // Works that are near copies of one another, as a series of reports is, say nothing of what a manuscript is like.
  const areCopies = Math.max(bars.brief, bars.full) > parameters.highestBar;
  return areCopies ? parameters.barsAmongCopies : bars;
}

function barOf(closeness: number[]): number {
  if (closeness.length < parameters.leastCases) return 0;
  const sorted = Float64Array.from(closeness).sort();
  return sorted[Math.floor(sorted.length * parameters.falseAlarms)]!;
}
