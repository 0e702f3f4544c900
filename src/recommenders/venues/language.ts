import { tally } from "../../common/collections.js";
import type { CorpusView } from "../../corpus/view.js";
import { dotRows, rowSums } from "../../math/sparse.js";
import { languageOfTag } from "../../text/language-tags.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";

/** A venue is credited with this much of a work in every language, since a few works do not rule one out. */
const DOUBT = 0.3;
/** A language with less of the corpus than this is more likely a slip of the detector. */
const LEAST_SHARE = 0.01;

function languagesIn({ works }: CorpusView): string[] {
  const counts = tally(works.flatMap((work) => work.language ?? []));
  return [...counts.keys()].filter((each) => counts.get(each)! >= LEAST_SHARE * works.length);
}

/** The share of each venue's works that are in the language of the query. */
export function language(membershipOf: MembershipOf): Method<{ languages: string[]; shares: Float32Array }> {
  return {
    obstacle: (view) => (languagesIn(view).length > 1 ? undefined : "the works are all in one language"),
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      const languages = languagesIn(view);
      const sizes = rowSums(members);
      const shares = new Float32Array(languages.length * candidates.length);
      languages.forEach((each, at) => {
        const own = dotRows(
          members,
          Float32Array.from(view.works, (work) => Number(work.language === each)),
        );
        shares.set(
          own.map((weight, venue) => (weight + DOUBT) / (sizes[venue]! + 2 * DOUBT)),
          at * own.length,
        );
      });
      return { candidates, works, parts: { languages, shares } };
    },
    load: ({ languages, shares }) => ({
      score({ given, hasTerms }) {
        const at = languages.indexOf(languageOfTag(given.text?.textLanguages[0]?.[0]) ?? "");
        const venues = shares.length / languages.length;
        return hasTerms && at >= 0 ? shares.subarray(at * venues, (at + 1) * venues) : undefined;
      },
    }),
  };
}
