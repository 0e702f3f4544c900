import { getOrAdd, greatest } from "../../common/collections.js";
import { fitConditionalLogit, probabilitiesOf, type Choice } from "../../math/conditional-logit.js";
import { meanOf, standardErrorOf } from "../../math/statistics.js";
import type { Assessment } from "../assessment.js";
import { FEATURES_PER_MEMBER, featuresOf, fixedWeights } from "./features.js";
import { heeded, INPUTS, type Input, type Member } from "./members.js";
import type { Rehearsal } from "./rehearse.js";

/** A right answer given less probability than this counts as missed. */
const MISSED = 1e-3;
const LEAST_CASES = 30;
const PRECISION = 4;

/** A kind of query. */
export interface Shape {
  inputs: Input[];
  isBrief: boolean;
}

export interface Weighting extends Shape {
  /** For each member; null where it was not fitted. */
  weights: (number[] | null)[];
  /** The inputs that the held-out cases were better off without. */
  ignores: Input[];
}

export interface Learned {
  scales: number[];
  weightings: Weighting[];
}

/** Weights for each kind of query of which the rehearsals hold enough, once fields are masked. */
export function learnWeights(rehearsals: Rehearsal[], members: Member[]): Learned {
  const scales = members.map(
    (_, at) => meanOf(rehearsals.flatMap(({ opinions }) => opinions[at]?.best ?? [])) || 1,
  );
  // Judged once beside the words of a text or a history, whatever else the query has.
  const verdicts = new Map<string, boolean>();
  const keepsMeaning = ({ inputs, isBrief }: Shape): boolean => {
    const words = inputs.find((input) => input === "text" || input === "history");
    if (!words || !inputs.includes("meaning")) return true;
    const having = rehearsalsFor({ inputs: [words, "meaning"], isBrief }, rehearsals);
    return getOrAdd(verdicts, `${words} ${isBrief}`, () => gainsByMeaning(having, members, words, scales));
  };
  const weightings: Weighting[] = [];
  for (const shape of shapesIn(rehearsals)) {
    const choices = choicesOf(rehearsalsFor(shape, rehearsals), members, shape.inputs, scales).filter(
      isDecided,
    );
    if (choices.length < LEAST_CASES) continue;
    if (!keepsMeaning(shape)) {
      weightings.push({ ...shape, weights: [], ignores: ["meaning"] });
      continue;
    }
    const fitted = fit(choices, members, shape.inputs);
    const counted = heeded(members, shape.inputs);
    const weights = members.map((_, member) => {
      const at = counted.indexOf(member) * FEATURES_PER_MEMBER;
      return at < 0 ? null : fitted.slice(at, at + FEATURES_PER_MEMBER);
    });
    weightings.push({ ...shape, weights, ignores: [] });
  }
  return { scales, weightings };
}

/** Those learned for the most similar kind of query, and fixed weights for what that kind lacks. */
export function weightsFor(
  { inputs, isBrief }: Shape,
  members: Member[],
  weightings: Weighting[],
): { inputs: Input[]; weights: number[] } {
  const within = weightings.filter((each) => each.inputs.every((input) => inputs.includes(input)));
  const likeness = (each: Weighting): number =>
    2 * each.inputs.length + Number(each.inputs.includes("text")) + Number(each.isBrief === isBrief) / 2;
  const closest = within.length > 0 ? greatest(within, likeness) : undefined;
  if (closest?.ignores.length) {
    const rest = inputs.filter((input) => !closest.ignores.includes(input));
    return weightsFor({ inputs: rest, isBrief }, members, weightings);
  }
  const weights = heeded(members, inputs).flatMap((at) => closest?.weights[at] ?? fixedWeights(members[at]!));
  return { inputs, weights };
}

/** Each half of the cases is ranked with the weights that the other half gives. */
export function assess(
  rehearsals: Rehearsal[],
  members: Member[],
  { scales, weightings }: Learned,
  baseline: string,
): Assessment | undefined {
  const full = rehearsals.filter(({ isBrief }) => !isBrief);
  const isBrief = full.length < rehearsals.length / 3;
  const cases = rehearsals.filter((each) => each.isBrief === isBrief);
  if (cases.length < LEAST_CASES) return undefined;
  const given = INPUTS.filter((input) => cases.some((each) => each.inputs.includes(input)));
  const { inputs } = weightsFor({ inputs: given, isBrief }, members, weightings);
  const choices = choicesOf(cases, members, inputs, scales);
  const found = crossValidated(choices, members, inputs).map((probabilities, at) => {
    const probability = Math.max(...choices[at]!.chosen.map((option) => probabilities[option]!));
    const rank = isDecided(choices[at]!)
      ? probabilities.filter((each) => each >= probability).length
      : Infinity;
    return { probability, rank };
  });
  const blended = found.map(({ rank }) => 1 / rank);
  const shown = Float64Array.from(
    found.filter(({ rank }) => rank <= 10),
    ({ probability }) => probability,
  ).sort();
  const quantile = (share: number): number => shown[Math.floor(shown.length * share)]!;
  const alone = cases.map(({ opinions, right }) => {
    const rank = opinions[0]?.nominees.findIndex((nominee) => right.includes(nominee)) ?? -1;
    return rank < 0 ? 0 : 1 / (rank + 1);
  });
  return {
    metric: "MRR",
    value: meanOf(blended),
    standardError: standardErrorOf(blended),
    cases: cases.length,
    ...(inputs.includes("meaning") && { usesMeaning: true }),
    baseline: { method: baseline, value: meanOf(alone) },
    typical: shown.length < LEAST_CASES ? undefined : { median: quantile(0.5), low: quantile(0.1) },
  };
}

function shapesIn(rehearsals: Rehearsal[]): Shape[] {
  const seen = INPUTS.filter((input) => rehearsals.some(({ inputs }) => inputs.includes(input)));
  const subsets = seen.reduce<Input[][]>(
    (all, input) => all.flatMap((some) => [some, [...some, input]]),
    [[]],
  );
  return subsets
    .filter((inputs) => inputs.length > 0)
    .flatMap((inputs) =>
      (isWorded(inputs) ? [false, true] : [false]).map((isBrief) => ({ inputs, isBrief })),
    );
}

function isWorded(inputs: Input[]): boolean {
  return inputs.includes("text") || inputs.includes("meaning");
}

function rehearsalsFor({ inputs, isBrief }: Shape, rehearsals: Rehearsal[]): Rehearsal[] {
  const having = rehearsals.filter((each) => inputs.every((input) => each.inputs.includes(input)));
  const ofLength = having.filter((each) => each.isBrief === isBrief);
  if (isWorded(inputs)) return ofLength;
  // Every case with a text is among the brief ones once.
  return having.length > ofLength.length ? having.filter((each) => each.isBrief) : having;
}

function choicesOf(rehearsals: Rehearsal[], members: Member[], inputs: Input[], scales: number[]): Choice[] {
  return rehearsals.map((rehearsal) => {
    const { options, features } = featuresOf(rehearsal, members, inputs, scales);
    return { features, chosen: rehearsal.right.map((each) => options.indexOf(each)).filter((at) => at >= 0) };
  });
}

function isDecided({ chosen }: Choice): boolean {
  return chosen.length > 0;
}

function fit(choices: Choice[], members: Member[], inputs: Input[]): number[] {
  const mean = heeded(members, inputs).flatMap((at) => fixedWeights(members[at]!));
  return fitConditionalLogit(choices, { mean, precision: PRECISION });
}

function crossValidated(choices: Choice[], members: Member[], inputs: Input[]): Float64Array[] {
  const fromOthers = [0, 1].map((half) => {
    const others = choices.filter((choice, at) => at % 2 !== half && isDecided(choice));
    return fit(others, members, inputs);
  });
  return choices.map(({ features }, at) => probabilitiesOf(features, fromOthers[at % 2]!));
}

/** The encoder knows nothing of this site, so beside words it has to earn its place. */
function gainsByMeaning(rehearsals: Rehearsal[], members: Member[], words: Input, scales: number[]): boolean {
  const rivals: Input[][] = [[words, "meaning"], [words]];
  const [withIt, without] = rivals.map((some) => {
    const choices = choicesOf(rehearsals, members, some, scales);
    // Both answer for every right answer, or meaning would lose by the hard ones that only it puts forward.
    const gains = crossValidated(choices, members, some).map((probabilities, at) => {
      const found = choices[at]!.chosen.map((option) =>
        Math.log(Math.max(1, probabilities[option]! / MISSED)),
      );
      return found.reduce((sum, each) => sum + each, 0) / (rehearsals[at]!.right.length || 1);
    });
    return meanOf(gains);
  });
  return withIt! > without!;
}
