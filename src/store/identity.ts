import type { Entity, EntityKind, Links } from "../corpus/identity/entity.js";
import { change, batchesOf, type Store } from "./store.js";

interface EntityRow {
  id: number;
  revision: number;
  kind: EntityKind;
  name: string;
  mergedInto: number | null;
  workCount: number;
  aliases: string;
  identifiers: string;
  works: string;
}

declare module "./store.js" {
  interface Tables {
    entities: EntityRow;
    links: { work: number; revision: number; duplicateOf: number | null; targets: string };
    doubtful_pairs: { first: number; second: number; reason: string };
  }
}

export async function readLinks(store: Store, afterRevision = -1): Promise<Links[]> {
  const rows = await store.selectFrom("links").selectAll().where("revision", ">", afterRevision).execute();
  return rows.map((row) => JSON.parse(row.targets) as Links);
}

function entityOf({ id, kind, name, aliases }: EntityRow): Entity {
  return { id, kind, name, aliases: JSON.parse(aliases) as string[] };
}

export async function readEntities(store: Store, afterRevision = -1): Promise<Entity[]> {
  const rows = await store.selectFrom("entities").selectAll().where("revision", ">", afterRevision).execute();
  return rows.map(entityOf);
}

export async function listEntities(store: Store, kind: EntityKind): Promise<Entity[]> {
  return (await readEntities(store)).filter((entity) => entity.kind === kind);
}

export async function countIdentities(
  store: Store,
): Promise<{ people: number; venues: number; doubtfulPairs: number; duplicates: number }> {
  const people = (await listEntities(store, "person")).length;
  return { people, venues: (await listEntities(store, "venue")).length, doubtfulPairs: 0, duplicates: 0 };
}

export function replaceIdentity(store: Store, entities: Entity[], links: Links[]): Promise<void> {
  return change(store, async (transaction, revision) => {
    await transaction.deleteFrom("entities").execute();
    await transaction.deleteFrom("links").execute();
    for (const batch of batchesOf(entities)) {
      const rest = { revision, workCount: 1, identifiers: "[]", works: "[]" };
      const rows = batch.map((entity) => ({ ...entity, ...rest, aliases: JSON.stringify(entity.aliases) }));
      await transaction.insertInto("entities").values(rows).execute();
    }
    for (const batch of batchesOf(links)) {
      const rows = batch.map((each) => ({ work: each.work, revision, targets: JSON.stringify(each) }));
      await transaction.insertInto("links").values(rows).execute();
    }
  });
}
