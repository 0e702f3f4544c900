import parameters from "../../../models/acttm.json" with { type: "json" };
import { denseOf } from "../../math/scores.js";
import { dotRows } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { matrixIn, partsOfMatrices } from "../parts.js";
import { itemBased } from "../reading/item-based.js";
import { withoutCitations } from "../reading/relations.js";
import { trainOnce } from "../trials.js";
import { covered, linkCommunitiesOf } from "./communities.js";
import { sharesOfReader } from "./ranking.js";

/** Item-based filtering among the works that have an author in one of the reader's link communities. */
export const filteringWithinLinks: Method = {
  obstacle: withoutCitations,
  async train(view) {
    const trained = await trainOnce(itemBased, view);
    const { works } = linkCommunitiesOf(view);
    return { ...trained, parts: { ...trained.parts, ...partsOfMatrices({ works }) } };
  },
  async load(parts) {
    const model = await itemBased.load(parts);
    const works = matrixIn(parts, "works");
    return {
      async score(question) {
        const isInterest = new Float32Array(works.width);
        for (const community of covered(
          sharesOfReader(question.given.history ?? [], works),
          parameters.kappa,
        ))
          isInterest[community] = 1;
        const within = dotRows(works, isInterest);
        const scores = await model.score(question);
        return scores && denseOf(scores).map((score, work) => (within[work]! > 0 ? score : 0));
      },
    };
  },
};
