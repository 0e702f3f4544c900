// The communities of the model in service, less all that the gate withholds today.
import { setImmediate } from "node:timers/promises";
import { referenceTo } from "../../../answers/results.js";
import type { LoadedModel } from "../../../answers/serving/models.js";
import { currentOffer } from "../../../answers/serving/offers.js";
import type { Service } from "../../../answers/serving/service.js";
import type { WorkReference } from "../../../answers/types.js";
import { distinct, getOrAdd, leaders, tally } from "../../../common/collections.js";
import type { WorkSummary } from "../../../corpus/catalogue/catalogue.js";
import type { Entity } from "../../../corpus/identity/entity.js";
import { heightOf, rowOf } from "../../../math/sparse.js";
import { topK } from "../../../math/top-k.js";
import type { Gate } from "../../../policy/gate.js";
import type { Offer, Offered } from "../../../policy/offer.js";
import type { Atlas, MappedModel, Word } from "../../../recommenders/acttm/atlas.js";
import type { Network } from "../../../recommenders/acttm/ranking.js";

export const MODEL = ["authors", "acttm"] as const;
const PEOPLE = 10;
const KEY_WORKS = 6;
/** One work does not make a leader. Nor do one's own theses, or a site of theses would name students at random. */
const FEWEST_WORKS = 2;

export interface Community {
  /** From 1. It holds until the next training. */
  number: number;
  words: string[];
  /** How many works have their largest share in it. */
  size: number;
  topics: { words: string[]; share: number; shares: (number | null)[] }[];
  authors: Entity[];
  supervisors: Entity[];
  works: WorkReference[];
}

export interface Survey {
  spans: Atlas["spans"];
  /** Largest first. */
  communities: Community[];
}

const surveys = new WeakMap<Offer, Promise<Survey>>();

/** It takes a pass over every work, so it is kept for as long as the offer that it was made from. */
export function currentSurvey({ site, models }: Service): Promise<Survey> {
  if (!models.has(...MODEL)) return Promise.resolve({ spans: [], communities: [] });
  return models.use(...MODEL, (loaded) => {
    const offer = currentOffer(site, loaded);
    return getOrAdd(surveys, offer, () => survey(loaded, offer, site.gate));
  });
}

async function survey({ model, index }: LoadedModel, offer: Offer, gate: Gate): Promise<Survey> {
  const { atlas, network } = model as MappedModel;
  // A word of more works than are withheld needs no look at them.
  const isShown = ({ term }: Word): boolean =>
    index.text.spread(term) > offer.withheldColumns.length ||
    index.text.postingsOf(term).indices.some((column) => offer.works[column]);
  const shown = (words: Word[]): string[] => words.filter(isShown).map(({ spelling }) => spelling);

  const communities: Community[] = [];
  for (const [community, { columns, authority }] of worksByCommunity(network, offer).entries()) {
    // Other requests are answered in between.
    await setImmediate();
    const { words, topics } = atlas.communities[community]!;
    const works = columns.map((column) => offer.works[column]!);
    communities.push({
      number: community + 1,
      words: shown(words),
      size: works.length,
      topics: topics
        .map(({ topic, share }) => ({
          ...atlas.topics[topic]!,
          words: shown(atlas.topics[topic]!.words),
          share,
        }))
        .filter((topic) => topic.words.length > 0),
      authors: leadingAuthors(community, network, offer),
      supervisors: leadingSupervisors(works, gate),
      works: topK(new Float32Array(authority), KEY_WORKS).map((at) => referenceTo(works[at]!)),
    });
  }
  return {
    spans: atlas.spans,
    communities: communities
      .filter(({ size, words }) => size > 0 && words.length > 0)
      .sort((a, b) => b.size - a.size),
  };
}

/** The works that have their largest share in one community, with their authority there. */
interface Group {
  columns: number[];
  authority: number[];
}

function worksByCommunity({ works, ofPapers }: Network, offer: Offer): Group[] {
  const groups = Array.from({ length: works.width }, (): Group => ({ columns: [], authority: [] }));
  const { starts, indices, values } = works;
  for (let column = 0; column < heightOf(works); column++) {
    let largest = starts[column]!;
    if (!offer.works[column] || largest === starts[column + 1]) continue;
    for (let at = largest + 1; at < starts[column + 1]!; at++)
      if (values[at]! > values[largest]!) largest = at;
    const { columns, authority } = groups[indices[largest]!]!;
    columns.push(column);
    authority.push(values[largest]! * ofPapers.authority[column]!);
  }
  return groups;
}

function leadingAuthors(community: number, { members, ofAuthors }: Network, offer: Offer): Entity[] {
  const { indices, values } = rowOf(members, community);
  const offered = (at: number): Offered | undefined => offer.entities[offer.owners[indices[at]!] ?? -1];
  const publications = (at: number): number[] =>
    offered(at)?.columns.filter((column) => offer.works[column]!.type !== "thesis") ?? [];
  const authority = (at: number): number => values[at]! * ofAuthors.authority[indices[at]!]!;
  const leading = leaders(indices.keys(), PEOPLE, authority, (at) =>
    authority(at) > 0 && publications(at).length >= FEWEST_WORKS ? authority(at) : undefined,
  );
  return distinct(leading.map((at) => offered(at)?.entity));
}

function leadingSupervisors(works: WorkSummary[], gate: Gate): Entity[] {
  const advisors = works.flatMap(({ key }) => gate.catalogue.links.get(key)?.advisors ?? []);
  const leading = leaders(
    tally(advisors),
    PEOPLE,
    ([, theses]) => theses,
    ([id, theses]) => (theses >= FEWEST_WORKS && gate.entity(id) ? theses : undefined),
  );
  return distinct(leading.map(([id]) => gate.entity(id)));
}
