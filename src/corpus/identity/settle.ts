import { replaceIdentity } from "../../store/identity.js";
import type { Store } from "../../store/store.js";
import { readWorks } from "../../store/works.js";
import type { Entity, EntityKind, Links } from "./entity.js";

export async function settleIdentity(store: Store): Promise<void> {
  const entities = new Map<string, Entity>();
  const idOf = (kind: EntityKind, name: string): number => {
    const key = kind + name.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const entity = entities.get(key) ?? { id: entities.size + 1, kind, name, aliases: [] };
    entities.set(key, entity);
    if (!entity.aliases.includes(name)) entity.aliases.push(name);
    return entity.id;
  };
  const people = (names: string[] = []): number[] => [...new Set(names.map((name) => idOf("person", name)))];
  const works = [];
  for await (const page of readWorks(store, ["id", "authors", "advisors", "committee", "venue", "references"]))
    works.push(...page);
  const keys = new Map(works.map((work) => [work.id, work.key]));
  const links: Links[] = works.map((work) => ({
    work: work.key,
    authors: people(work.authors),
    advisors: people(work.advisors),
    committee: people(work.committee),
    venue: work.venue ? idOf("venue", work.venue) : undefined,
    cites: (work.references ?? []).flatMap((reference) => keys.get(reference) ?? []),
  }));
  await replaceIdentity(store, [...entities.values()], links);
}
