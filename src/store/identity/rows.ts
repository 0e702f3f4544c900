import type {
  CountedEntity,
  DoubtfulPair,
  EntityKind,
  EntityRecord,
  Links,
} from "../../corpus/identity/entity.js";

/** Lists are held as JSON. */
interface EntityRow {
  id: number;
  kind: EntityKind;
  name: string;
  mergedInto: number | null;
  workCount: number;
  aliases: string;
  identifiers: string;
  works: string;
}

interface LinksRow {
  work: number;
  duplicateOf: number | null;
  /** The other fields of `Links`, as JSON. */
  targets: string;
}

declare module "../store.js" {
  interface Tables {
    entities: EntityRow & { revision: number };
    links: LinksRow & { revision: number };
    doubtful_pairs: DoubtfulPair;
  }
}

/** Stands for millions of empty lists. */
const NOTHING: number[] = [];

export function entityOf(row: Omit<EntityRow, "works">): CountedEntity {
  const { id, kind, name, mergedInto, workCount } = row;
  const aliases = JSON.parse(row.aliases) as string[];
  // A server holds them all, so what is equal is held once.
  const entity: CountedEntity = {
    id,
    kind: kind === "person" ? "person" : "venue",
    name: aliases.find((alias) => alias === name) ?? name,
    aliases,
    workCount,
  };
  if (row.identifiers !== "[]") entity.identifiers = JSON.parse(row.identifiers) as string[];
  if (mergedInto !== null) entity.mergedInto = mergedInto;
  return entity;
}

export function recordOf({ id, kind, name, workCount, ...row }: EntityRow): EntityRecord {
  return {
    id,
    kind,
    name,
    workCount,
    mergedInto: row.mergedInto ?? undefined,
    aliases: JSON.parse(row.aliases) as string[],
    identifiers: JSON.parse(row.identifiers) as string[],
    works: JSON.parse(row.works) as number[],
  };
}

export function entityRowOf({ id, kind, name, workCount, ...record }: EntityRecord): EntityRow {
  return {
    id,
    kind,
    name,
    workCount,
    mergedInto: record.mergedInto ?? null,
    aliases: JSON.stringify(record.aliases),
    identifiers: JSON.stringify(record.identifiers),
    works: JSON.stringify(record.works),
  };
}

export function linksOf({ work, duplicateOf, targets }: LinksRow): Links {
  const { authors, advisors, committee, venue, cites } = JSON.parse(targets) as Links;
  const links: Links = {
    work,
    authors,
    advisors: advisors.length > 0 ? advisors : NOTHING,
    committee: committee.length > 0 ? committee : NOTHING,
    cites: cites.length > 0 ? cites : NOTHING,
  };
  if (venue !== undefined) links.venue = venue;
  if (duplicateOf !== null) links.duplicateOf = duplicateOf;
  return links;
}

export function linksRowOf({
  work,
  duplicateOf,
  authors,
  advisors,
  committee,
  venue,
  cites,
}: Links): LinksRow {
  const targets = JSON.stringify({ authors, advisors, committee, venue, cites });
  return { work, duplicateOf: duplicateOf ?? null, targets };
}
