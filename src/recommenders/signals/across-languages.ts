import type { CorpusView } from "../../corpus/view.js";
import { strongestPerRow } from "../../math/rows.js";
import { sumFewRows, without } from "../../math/scores.js";
import { dotRows } from "../../math/sparse.js";
import { topEntries } from "../../math/top-k.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";
import { matrixIn, partsOfMatrices } from "../parts.js";
import { centroid } from "./centroid.js";
import { votersOf } from "./neighbours.js";

const LEAST_SHARE_OF_SECOND_LANGUAGE = 0.03;
const TERMS = 30;
/** A large index is slow to give a work's words, so the model holds them: on a large site, only the strongest. */
const WORDS_KEPT = { inAll: 15_000_000, ofEachWork: 24 };
const closest = votersOf({ voters: 10, sharpness: 3 });

/**
 * The query restated in the other words of its closest works. Where those have a translated title or abstract,
 * that leads to works on the topic which exist only in the other language.
 */
export function acrossLanguages(membershipOf: MembershipOf): Method {
  return {
    obstacle: (view) => (isBilingual(view) ? undefined : "the works are in one language"),
    async train(view) {
      const { parts: shares, ...learned } = await centroid(membershipOf).train(view);
      const most = Math.max(WORDS_KEPT.ofEachWork, Math.floor(WORDS_KEPT.inAll / view.works.length));
      return { ...learned, parts: partsOfMatrices({ shares, words: strongestPerRow(view.vectors, most) }) };
    },
    load(parts) {
      const [shares, words] = [matrixIn(parts, "shares"), matrixIn(parts, "words")];
      return {
        score(question) {
          const { index, vector, given } = question;
          const voters = closest(question);
          if (!voters) return undefined;
          const terms = without([...vector.indices], sumFewRows(voters, words));
          const similarities = index.similarities(topEntries(terms, TERMS));
          return dotRows(shares, without([...voters.indices, ...(given.withheld ?? [])], similarities));
        },
      };
    },
  };
}

function isBilingual({ index }: CorpusView): boolean {
  const [first = 0, second = 0] = Object.values(index.prevalence).sort((a, b) => b - a);
  return second > LEAST_SHARE_OF_SECOND_LANGUAGE * first;
}
