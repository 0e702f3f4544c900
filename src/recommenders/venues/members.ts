// What the blend of venues is made of. See models/venues.md.
import definition from "../../../models/venues.json" with { type: "json" };
import { oncePer } from "../../common/collections.js";
import { venueOf } from "../../corpus/links.js";
import type { CorpusView } from "../../corpus/view.js";
import { multiply, transpose, type SparseMatrix } from "../../math/sparse.js";
import { ownVenues, recentWalk } from "../author-venues/signals.js";
import type { Members } from "../blend/members.js";
import type { Method } from "../contract.js";
import { neighboursByMeaning, profile } from "../meaning/signals.js";
import { membershipOf, type MembershipOf, type Recency } from "../membership.js";
import { toCiting, withoutCitations } from "../reading/relations.js";
import { evenly } from "../reading/walks.js";
import { neighbours } from "../signals/neighbours.js";
import { size } from "../signals/size.js";
import { spread } from "../signals/spread.js";
import { wording } from "../signals/wording.js";
import { language } from "./language.js";
import { name } from "./name.js";
import { signature } from "./signature.js";
import { text } from "./text.js";

const { recency, vote, typicalWorks } = definition.methods.blend;

const papersBy = (weights: Recency): MembershipOf =>
  oncePer((view: CorpusView) => membershipOf(view, venueOf, weights));
export const papers = papersBy(recency.topics);

/** `toVenues` leads from each work to its venue. */
function byReferences(
  step: (view: CorpusView, toVenues: SparseMatrix) => SparseMatrix,
  obstacle?: Method["obstacle"],
): Method {
  return spread({
    obstacle,
    seed: ({ given }) => evenly(given.references),
    route(view) {
      const { candidates, members, works } = papers(view);
      return { candidates, works, steps: [step(view, transpose(members))] };
    },
  });
}

const cited = byReferences((_, toVenues) => toVenues);
const citing = byReferences((view, toVenues) => multiply(toCiting(view), toVenues), withoutCitations);

export const venueWording = wording(papers, typicalWorks);
export const profileByMeaning = profile(papers);

/** Set against one another, the two tell a growing venue from a fading one. */
export const PRIORS = {
  popularity: { method: size(papersBy(recency.popularity)), weight: 0.1 },
  activity: { method: size(papersBy(recency.activity)), weight: 0 },
} satisfies Members;

export const MEMBERS: Members = {
  text: { method: text, reads: "text", weight: 1 },
  signature: { method: signature(papers), reads: "text", weight: 0.5 },
  wording: { method: venueWording, reads: "text", weight: 0.1 },
  neighbours: { method: neighbours(papers, vote), reads: "text", weight: 0.1 },
  name: { method: name(papers), reads: "text", weight: 0.1 },
  language: { method: language(papers), reads: "text", weight: 0.2 },
  meaning: { method: profileByMeaning, reads: "meaning", weight: 0.5 },
  "neighbours-by-meaning": {
    method: neighboursByMeaning(papers, { voters: 100, sharpness: 3 }),
    reads: "meaning",
    weight: 0.2,
  },
  own: { method: ownVenues, reads: "authors", weight: 0.2 },
  walk: { method: recentWalk, reads: "authors", weight: 0.3 },
  cited: { method: cited, reads: "references", weight: 0.3 },
  citing: { method: citing, reads: "references", weight: 0.2 },
  ...PRIORS,
};
