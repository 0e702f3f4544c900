import type { CorpusView } from "../../corpus/view.js";
import { bestEntriesOf, without } from "../../math/scores.js";
import { dotRows, type SparseMatrix } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";
import { centroid } from "./centroid.js";
import { votersOf } from "./neighbours.js";

const LEAST_SHARE_OF_SECOND_LANGUAGE = 0.03;
const TERMS = 30;
const closest = votersOf({ voters: 10, sharpness: 3 });

/**
 * The query restated in the other words of its closest works. Where those have a translated title or abstract,
 * that leads to works on the topic which exist only in the other language.
 */
export function acrossLanguages(membershipOf: MembershipOf): Method<Pick<SparseMatrix, keyof SparseMatrix>> {
  return {
    ...centroid(membershipOf),
    obstacle: (view) => (isBilingual(view) ? undefined : "the works are in one language"),
    load: (shares) => ({
      score(question) {
        const { index, vector, given } = question;
        const voters = closest(question);
        if (!voters) return undefined;
        const terms = without([...vector.indices], index.sumOfWorks(voters));
        const similarities = index.similarities(bestEntriesOf(terms, TERMS));
        return dotRows(shares, without([...voters.indices, ...(given.withheld ?? [])], similarities));
      },
    }),
  };
}

function isBilingual({ index }: CorpusView): boolean {
  const [first = 0, second = 0] = Object.values(index.prevalence).sort((a, b) => b - a);
  return second > LEAST_SHARE_OF_SECOND_LANGUAGE * first;
}
