import type { CorpusView } from "../../corpus/view.js";
import type { Method } from "../contract.js";
import { withoutCitations } from "../reading/relations.js";
import { withAtlas } from "./atlas.js";
import { linkCommunitiesOf, topicCommunitiesOf } from "./communities.js";
import { acttmOf } from "./fit.js";
import { authorRecommender, paperRecommender, type Design } from "./recommender.js";
import { filteringWithinLinks } from "./within-links.js";

function withoutTopics({ index }: CorpusView): string | undefined {
  return index.spread(0) > 1 ? undefined : "no two works share a word";
}

export const ACTTM: Design = { communitiesOf: acttmOf, obstacle: withoutTopics };
export const LINKS: Design = {
  communitiesOf: linkCommunitiesOf,
  obstacle: (view) => withoutCitations(view) ?? withoutTopics(view),
};
export const TOPICS: Design = { communitiesOf: topicCommunitiesOf, obstacle: withoutTopics };

export const PAPER_METHODS: Record<string, Method> = {
  acttm: paperRecommender(ACTTM),
  "link-communities": paperRecommender(LINKS),
  "topic-communities": paperRecommender(TOPICS),
  "item-based-in-communities": filteringWithinLinks,
};

export const AUTHOR_METHODS: Record<string, Method> = {
  acttm: withAtlas(authorRecommender(ACTTM)),
  "link-communities": authorRecommender(LINKS),
  "topic-communities": authorRecommender(TOPICS),
};
