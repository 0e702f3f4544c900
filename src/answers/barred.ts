import { oncePer } from "../common/collections.js";
import { publicId } from "../corpus/identity/entity.js";
import type { Offer } from "../policy/offer.js";
import type { Test } from "./desks/desk.js";

const verdictsOn = oncePer(({ entities }: Offer) =>
  oncePer((test: Test) => new Uint8Array(entities.map((offered) => Number(test(offered))))),
);

/** The candidates that are not offered, that fail a test, or that the query excludes by id. */
export function barredFrom(offer: Offer, tests: Test[], excluded: string[]): number[] {
  if (tests.length + excluded.length === 0) return offer.barred;
  const isAdmitted = new Uint8Array(offer.entities.length).fill(1);
  for (const passes of tests.map(verdictsOn(offer)))
    for (let owner = 0; owner < passes.length; owner++) isAdmitted[owner]! &= passes[owner]!;
  for (const id of excluded) {
    const owner = offer.ownersById[Number(id.slice(1))] ?? -1;
    if (owner >= 0 && publicId(offer.entities[owner]!.entity) === id) isAdmitted[owner] = 0;
  }

  const { owners } = offer;
  const barred = [];
  for (let candidate = 0; candidate < owners.length; candidate++)
    if (owners[candidate]! < 0 || !isAdmitted[owners[candidate]!]) barred.push(candidate);
  return barred;
}
