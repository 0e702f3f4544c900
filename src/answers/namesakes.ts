import { distinct, keyedBy } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { publicId, type Entity } from "../corpus/identity/entity.js";
import type { Gate } from "../policy/gate.js";
import { peopleIndexOf } from "../policy/people-index.js";
import type { FamiliarVenue, Namesake } from "./details/venue-fit.js";

const VENUES_SHOWN = 3;

export function namesakeOf(person: Entity, gate: Gate): Namesake {
  const works = careerOf(person, gate);
  return {
    id: publicId(person),
    name: person.name,
    works: works.length,
    firstYear: distinct(works.map(({ year }) => year))[0],
    latestYear: works.at(-1)?.year,
    latestTitle: works.at(-1)?.title,
    venues: venuesOf(works, gate)
      .slice(0, VENUES_SHOWN)
      .map(({ name }) => name),
  };
}

/** The venues that a person has published in, most used first. */
export function familiarVenues(person: Entity, gate: Gate): FamiliarVenue[] {
  return venuesOf(careerOf(person, gate), gate);
}

function venuesOf(career: WorkSummary[], gate: Gate): FamiliarVenue[] {
  const byVenue = keyedBy(career, ({ key }) => venueOfWork(key, gate));
  return [...byVenue]
    .flatMap(([id, works]) => {
      if (id === undefined) return [];
      const venue = gate.entity(id)!;
      return { id: publicId(venue), name: venue.name, works: works.length, latestYear: works.at(-1)!.year };
    })
    .sort((a, b) => b.works - a.works || (b.latestYear ?? 0) - (a.latestYear ?? 0));
}

/** The id that a work's venue has today. */
export function venueOfWork(key: number, gate: Gate): number | undefined {
  const id = gate.catalogue.links.get(key)?.venue;
  return id === undefined ? undefined : gate.entity(id)?.id;
}

/** A person's works, oldest first, after the undated. */
export function careerOf(person: Entity, gate: Gate): WorkSummary[] {
  return peopleIndexOf(gate)
    .worksBy(person)
    .flatMap((key) => gate.show(key) ?? [])
    .sort((a, b) => (a.year ?? 0) - (b.year ?? 0));
}
