import type { Site } from "../../../../answers/serving/site.js";
import { distinct } from "../../../../common/collections.js";
import type { WorkSummary } from "../../../../corpus/catalogue/catalogue.js";
import { publicId, type EntityRecord } from "../../../../corpus/identity/entity.js";

const EXAMPLES = 3;

/** Newest first. */
export function worksOf({ gate }: Site, { works }: EntityRecord): WorkSummary[] {
  return works
    .flatMap((key) => gate.catalogue.works.get(key) ?? [])
    .sort((a, b) => (b.year ?? 0) - (a.year ?? 0));
}

/** Enough of a person or venue to tell them from a namesake. */
export function nameCard(site: Site, entity: EntityRecord): object {
  const { kind, name, aliases, identifiers, workCount } = entity;
  const works = worksOf(site, entity);
  const years = distinct(works.map(({ year }) => year));
  return {
    id: publicId(entity),
    kind,
    name,
    workCount,
    identifiers,
    otherSpellings: aliases.filter((alias) => alias !== name).slice(0, 2 * EXAMPLES),
    years: distinct([years.at(-1), years[0]]).join("–"),
    departments: distinct(works.map(({ department }) => department)).slice(0, EXAMPLES),
    examples: works.slice(0, EXAMPLES),
  };
}
