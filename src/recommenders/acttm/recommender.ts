// The paper's recommender as a method, on any kind of community.
import parameters from "../../../models/acttm.json" with { type: "json" };
import type { CorpusView } from "../../corpus/view.js";
import { rowOf, transpose } from "../../math/sparse.js";
import type { Method, Parts } from "../contract.js";
import { allWorks } from "../membership.js";
import { matrixIn, partsOfMatrices } from "../parts.js";
import {
  ATTRIBUTES,
  authorAttributes,
  paperAttributes,
  type Attribute,
  type Attributes,
} from "./attributes.js";
import { coverOf, type Communities } from "./communities.js";
import { authorshipOf } from "./network.js";
import { bestAuthors, papersBy, readerOf, type Network } from "./ranking.js";

export interface Design {
  communitiesOf: (view: CorpusView) => Communities;
  obstacle: Method["obstacle"];
  kappa?: number;
  /** By default, all three. */
  attributes?: readonly Attribute[];
}

export function paperRecommender(design: Design): Method {
  return {
    obstacle: design.obstacle,
    train: (view) => ({ ...allWorks(view), parts: partsOfNetwork(view, design) }),
    load(parts) {
      const network = networkIn(parts);
      const size = network.written.width;
      return {
        score({ given }, barred = []) {
          const reader = readerOf(given, network, design.attributes ?? ATTRIBUTES);
          const passedOver = new Set(barred);
          const hasMore = (author: number): boolean =>
            rowOf(network.written, author).indices.some((work) => !passedOver.has(work));
          return scoresOf(papersBy(bestAuthors(reader, network, hasMore).keys(), reader, network), size);
        },
      };
    },
  };
}

export function authorRecommender(design: Design): Method {
  return {
    obstacle: (view) =>
      authorshipOf(view).people.length > 0
        ? design.obstacle?.(view)
        : "no work names its authors, other than those of large collaborations",
    train(view) {
      const { people } = authorshipOf(view);
      const parts = { ...partsOfNetwork(view, design), people: people.length };
      return { candidates: people, works: allWorks(view).works, parts };
    },
    load(parts) {
      const network = networkIn(parts);
      const people = parts.people as number;
      return {
        score({ given }, barred = []) {
          const reader = readerOf(given, network, design.attributes ?? ATTRIBUTES);
          const passedOver = new Set(barred);
          return scoresOf(
            bestAuthors(reader, network, (author) => author < people && !passedOver.has(author)),
            people,
          );
        },
      };
    },
  };
}

function scoresOf(preferences: Map<number, number>, candidates: number): Float32Array | undefined {
  if (preferences.size === 0) return undefined;
  const scores = new Float32Array(candidates);
  for (const [candidate, preference] of preferences) scores[candidate] = preference;
  return scores;
}

function partsOfNetwork(view: CorpusView, { communitiesOf, kappa = parameters.kappa }: Design): Parts {
  const communities = communitiesOf(view);
  const members = transpose(coverOf(communities.authors, kappa));
  const parts = partsOfMatrices({ members, works: communities.works, written: authorshipOf(view).written });
  const layers = {
    author: authorAttributes(view, communities, kappa),
    paper: paperAttributes(view, communities),
  };
  for (const [layer, attributes] of Object.entries(layers))
    for (const attribute of ATTRIBUTES) parts[`${layer}-${attribute}`] = attributes[attribute];
  return { ...parts, kappa };
}

export function networkIn(parts: Parts): Network {
  const attributesOf = (layer: string): Attributes =>
    Object.fromEntries(
      ATTRIBUTES.map((attribute) => [attribute, parts[`${layer}-${attribute}`]]),
    ) as Attributes;
  return {
    members: matrixIn(parts, "members"),
    works: matrixIn(parts, "works"),
    written: matrixIn(parts, "written"),
    ofAuthors: attributesOf("author"),
    ofPapers: attributesOf("paper"),
    kappa: parts.kappa as number,
  };
}
