import { indexBy } from "../../common/collections.js";
import { venueOf } from "../../corpus/links.js";
import type { ViewedWork } from "../../corpus/view.js";
import { blend } from "../blend/blend.js";
import type { Members } from "../blend/members.js";
import type { Task } from "../contract.js";
import { PRIORS, profileByMeaning, venueWording } from "../venues/members.js";
import { venues } from "../venues/task.js";
import { friends, plainWalk, topics } from "./baselines.js";
import { withoutAuthors } from "./network.js";
import { paveWith } from "./pave.js";
import { latestPapers, moves, peers, recentWalk } from "./signals.js";

const byAuthor = (works: ViewedWork[]): Map<number, ViewedWork[]> =>
  indexBy(works, ({ links }) => links.authors);
const venuesOf = (works: ViewedWork[]): number[] => [
  ...new Set(works.flatMap(({ links }) => venueOf(links))),
];

/** An author of the past, and the venues that they went on to try. */
const cases: Task["cases"] = ({ past, later }) => {
  const before = byAuthor(past.works);
  return [...byAuthor(later)].flatMap(([author, works]) => {
    const earlier = before.get(author)?.sort((a, b) => (a.year ?? 0) - (b.year ?? 0));
    if (!earlier) return [];
    const familiar = venuesOf(earlier);
    const right = venuesOf(works).filter((venue) => !familiar.includes(venue));
    return { authors: [author], history: earlier.map(({ key }) => key), familiar, right };
  });
};

const MEMBERS: Members = {
  walk: { method: recentWalk, reads: "authors", weight: 0.6 },
  moves: { method: moves, reads: "authors", weight: 0.2 },
  "latest-papers": { method: latestPapers, reads: "history", weight: 0.3 },
  peers: { method: peers, reads: "history", weight: 0.1 },
  wording: { method: venueWording, reads: "history", weight: 0.1 },
  meaning: { method: profileByMeaning, reads: "meaning", weight: 0.4 },
  ...PRIORS,
};

export const authorVenues: Task = {
  methods: {
    blend: blend(MEMBERS, cases),
    pave: paveWith(),
    "plain-walk": plainWalk,
    topics,
    friends,
    popularity: PRIORS.popularity.method,
  },
  cases,
  vouchesFor: venueOf,
  obstacle: (view) => venues.obstacle(view) ?? withoutAuthors(view),
};
