import { indexBy } from "../../collections.js";
import type { ViewedWork } from "../../corpus/view.js";
import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { venueOf } from "../membership.js";
import { popularity, venues } from "../venues/task.js";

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

export const authorVenues: Task = {
  methods: { blend: blend({ popularity: { method: popularity, weight: 1 } }, cases), popularity },
  cases,
  vouchesFor: venueOf,
  obstacle: (view) =>
    venues.obstacle(view) ??
    (view.works.some(({ links }) => links.venue !== undefined && links.authors.length > 0)
      ? undefined
      : "no work names both its venue and its authors"),
};
