import type { Statement } from "../corpus/statements.js";
import { readEntityRecords } from "../store/identity/entities.js";
import type { Store } from "../store/store.js";
import { detectLanguages } from "../text/detect-language.js";
import { statesScope } from "./facts.js";
import { readListings } from "./listings.js";

/** What each venue says that it publishes. Its name is part of that: "Soil Biology" says much. */
export async function venueStatements(store: Store): Promise<Statement[]> {
  const scoped = new Map([...(await readListings(store))].filter(([, { facts }]) => statesScope(facts)));
  const venues = await readEntityRecords(store, ({ id }) => scoped.has(id), "venue");
  const names = new Map(venues.map(({ id, name }) => [id, name]));
  return Array.from(scoped, ([id, { facts }]) => {
    const text = { title: names.get(id), abstract: facts.scope, keywords: facts.keywords };
    return { id, kind: "venue", text: { ...text, textLanguages: detectLanguages(text) } };
  });
}
