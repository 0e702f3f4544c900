import { heeded, type Input, type Member } from "./members.js";
import type { Hearing } from "./panel.js";

/** A weighted sum of these bends each member's score into whatever curve suits it. */
export const FEATURES_PER_MEMBER = 4;
const FLOORS = [0.05, 0.001];

/** The weights under which a member's score enters a product with its fixed exponent. */
export function fixedWeights({ weight }: Pick<Member, "weight">): number[] {
  return [weight, 0, 0, 0];
}

/** The weights for a reader's choice between foundations (0) and breadth (1). */
export function leaning(weights: number[], members: Member[], inputs: Input[], breadth = 0.5): number[] {
  const leant = [...weights];
  heeded(members, inputs).forEach((member, place) => {
    leant[place * FEATURES_PER_MEMBER]! += (1 - 2 * breadth) * (members[member]!.lean ?? 0);
  });
  return leant;
}

/**
 * The shortlist as it would have been with only these inputs, with a row of features for each option.
 * `scales` holds each member's usual best score, by which a strong opinion is told from a weak one.
 */
export function featuresOf(
  { opinions }: Hearing,
  members: Member[],
  inputs: Input[],
  scales: number[],
): { options: number[]; features: Float32Array } {
  const counted = heeded(members, inputs);
  const nominating = counted.filter((member) => members[member]!.reads ?? inputs.length === 0);
  const nominated = new Set<number>();
  for (const member of nominating)
    for (const nominee of opinions[member]?.nominees ?? []) nominated.add(nominee);
  const options = [...nominated];
  const width = counted.length * FEATURES_PER_MEMBER;
  const features = new Float32Array(options.length * width);
  counted.forEach((member, place) => {
    const opinion = opinions[member];
    if (!opinion) return;
    const strength = Math.log1p(opinion.best / scales[member]!);
    for (let row = 0; row < options.length; row++) {
      const share = opinion.scores[options[row]!]! / opinion.best;
      if (share <= 0) continue;
      const at = row * width + place * FEATURES_PER_MEMBER;
      features[at] = Math.log(1 + share / FLOORS[0]!);
      features[at + 1] = Math.log(1 + share / FLOORS[1]!) / 3;
      features[at + 2] = 2 * share;
      features[at + 3] = 2 * share * strength;
    }
  });
  return { options, features };
}
