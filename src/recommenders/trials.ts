// Putting a method to the test of cases, for the blend's fit and for `evaluate` alike.
import { getOrAdd, oncePer, positionsOf } from "../common/collections.js";
import { rowsByKey, type CorpusView } from "../corpus/view.js";
import { Random } from "../math/random.js";
import { passagesOf, type DetectedText, type Passage } from "../text/passages.js";
import type { Case, Method, Ranker, Trained } from "./contract.js";
import { spaceOf } from "./meaning/space.js";
import { Question } from "./question.js";

const trainings = oncePer<CorpusView, WeakMap<Method, Promise<Trained>>>(() => new WeakMap());

/** A method is trained once on a view, however many blends and tasks use it. */
export function trainOnce(method: Method, view: CorpusView): Promise<Trained> {
  return getOrAdd(trainings(view), method, () => Promise.resolve(method.train(view)));
}

export async function rankerOf(method: Method, view: CorpusView): Promise<Ranker> {
  const { candidates, parts } = await trainOnce(method, view);
  return { candidates, model: await method.load(parts) };
}

const placeOfCandidate = oncePer((candidates: Int32Array) => positionsOf(candidates));

/** Where these ids stand among the candidates, as far as they do. */
export function placesAmong(candidates: Int32Array, ids: number[] = []): number[] {
  return ids.flatMap((id) => placeOfCandidate(candidates).get(id) ?? []);
}

/** A seeded sample of the cases that have a right answer among the candidates. */
export function answerable(cases: Case[], candidates: Int32Array, most: number): Case[] {
  const known = cases
    .map((each) => ({ ...each, right: each.right.filter((id) => placeOfCandidate(candidates).has(id)) }))
    .filter(({ right }) => right.length > 0);
  return new Random(1).shuffle(known).slice(0, most);
}

/** A case as it would have been asked of a model trained on `past`. `briefly` leaves out the abstract. */
export async function pose(asked: Case, past: CorpusView, briefly = false): Promise<Question> {
  const columns = (keys: number[] = []): number[] => keys.flatMap((key) => rowsByKey(past).get(key) ?? []);
  const whole = asked.work === undefined ? undefined : await past.archive.text(asked.work);
  const given = {
    text: whole && draftOf(whole, asked.work!, briefly),
    authors: asked.authors,
    references: columns(asked.references),
    history: columns(asked.history),
  };
  const space = await spaceOf(past);
  return new Question(past.index, given, space && { space, embed: past.embeddings!.ofText });
}

/** A real query is in one language, so works with translations take turns among their versions. */
function draftOf(work: DetectedText, key: number, briefly: boolean): DetectedText {
  const versions = [work, ...(work.translations ?? [])].filter(({ title }) => title);
  const chosen = versions[key % versions.length] ?? work;
  const passages = passagesOf(work);
  const isAsked = ({ version, field }: Passage): boolean =>
    version === chosen && (!briefly || field === "title");
  const { title, abstract, keywords } = chosen;
  return {
    ...(briefly ? { title } : { title, abstract, keywords }),
    textLanguages: work.textLanguages.filter((_, at) => isAsked(passages[at]!)),
  };
}
