// The members of a blend that go by meaning. See models/encoder.md.
import definition from "../../../models/encoder.json" with { type: "json" };
import type { CorpusView } from "../../corpus/view.js";
import { dotRows, heightOf, lengthOf, rowOf, transpose, type SparseMatrix } from "../../math/sparse.js";
import { topEntries } from "../../math/top-k.js";
import type { Method, Parts } from "../contract.js";
import { allWorks, type MembershipOf } from "../membership.js";
import type { Vote } from "../signals/neighbours.js";
import { spread, type Spread } from "../signals/spread.js";
import { spaceOf } from "./space.js";

export function withoutEncoder(view: CorpusView): string | undefined {
  return view.embeddings ? undefined : "no encoder is in use (the setting encoder.model)";
}

/** Makes a method that reads `question.meaning` wait for it, and abstain without. */
export function byMeaning<Saved extends Parts>(method: Method<Saved>): Method<Saved> {
  return {
    obstacle: (view) => withoutEncoder(view) ?? method.obstacle?.(view),
    train: (view) => method.train(view),
    async load(parts) {
      const model = await method.load(parts);
      return { score: async (question) => (await question.interpret()) && model.score(question) };
    },
  };
}

export const closestWorks: Method = byMeaning({
  train: (view) => ({ ...allWorks(view), parts: {} }),
  load: () => ({ score: ({ meaning }) => positive(meaning!.cosines) }),
});

/** The cosine with the mean of each candidate's works, as a weighted sum of the cosines with those works. */
export function profile(membershipOf: MembershipOf): Method {
  return byMeaning<SparseMatrix>({
    async train(view) {
      const { candidates, members, works } = membershipOf(view);
      const space = (await spaceOf(view))!;
      const sums = Array.from(candidates, () => new Float32Array(space.dimensions));
      // Work by work, which is the order of their points in memory.
      const shares = transpose(members);
      for (let column = 0; column < heightOf(shares); column++) {
        const { indices, values } = rowOf(shares, column);
        indices.forEach((candidate, at) => space.addPoint(sums[candidate]!, column, values[at]!));
      }
      const lengths = sums.map((sum) => lengthOf(sum) || 1);
      const values = shares.values.map((weight, at) => weight / lengths[shares.indices[at]!]!);
      return { candidates, works, parts: transpose({ ...shares, values }) };
    },
    load: (shares) => ({ score: ({ meaning }) => positive(dotRows(shares, meaning!.cosines)) }),
  });
}

/** The squared cosines of each candidate's few closest works, so that one of several interests is not averaged away. */
export function closestFew(membershipOf: MembershipOf): Method {
  return byMeaning<SparseMatrix>({
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      return { candidates, works, parts: members };
    },
    load: (members) => ({ score: ({ meaning }) => sumsOfClosest(members, meaning!.cosines) }),
  });
}

/** The works closest in meaning, each with the worth of its vote. For methods under `byMeaning`. */
export function votersByMeaning({ voters, sharpness }: Vote): Spread["seed"] {
  return ({ meaning }) => {
    const { indices, values } = topEntries(meaning!.cosines, voters);
    return { indices, values: values.map((cosine) => cosine ** sharpness) };
  };
}

/** The works closest in meaning vote for the candidates that they belong to. */
export function neighboursByMeaning(membershipOf: MembershipOf, vote: Vote): Method {
  return byMeaning(
    spread({
      seed: votersByMeaning(vote),
      route(view) {
        const { candidates, members, works } = membershipOf(view);
        return { candidates, works, steps: [transpose(members)] };
      },
    }),
  );
}

function sumsOfClosest({ starts, indices }: SparseMatrix, cosines: Float32Array): Float32Array {
  const sums = new Float32Array(starts.length - 1);
  const closest = new Float32Array(definition.closestFew);
  for (let row = 0; row < sums.length; row++) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      let cosine = cosines[indices[at]!]!;
      // Each cosine takes the first place that it beats, and what it displaces moves down.
      for (let rank = 0; rank < closest.length; rank++) {
        const held = closest[rank]!;
        closest[rank] = Math.max(held, cosine);
        cosine = Math.min(held, cosine);
      }
    }
    for (let rank = 0; rank < closest.length; rank++) {
      sums[row]! += closest[rank]! ** 2;
      closest[rank] = 0;
    }
  }
  return sums;
}

function positive(scores: Float32Array): Float32Array {
  const kept = new Float32Array(scores.length);
  for (let at = 0; at < kept.length; at++) kept[at] = Math.max(0, scores[at]!);
  return kept;
}
