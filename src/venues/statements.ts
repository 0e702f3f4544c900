import type { Statement } from "../corpus/statements.js";
import { readEntityRecord } from "../store/identity/entities.js";
import type { Store } from "../store/store.js";
import { detectLanguages } from "../text/detect-language.js";
import { statesScope } from "./facts.js";
import { readListings } from "./listings.js";

/** What each venue says that it publishes. Its name is part of that: "Soil Biology" says much. */
export async function venueStatements(store: Store): Promise<Statement[]> {
  const statements: Statement[] = [];
  for (const [id, { facts }] of await readListings(store)) {
    if (!statesScope(facts)) continue;
    const text = {
      title: (await readEntityRecord(store, id))!.name,
      abstract: facts.scope,
      keywords: facts.keywords,
    };
    statements.push({ id, kind: "venue", text: { ...text, textLanguages: detectLanguages(text) } });
  }
  return statements;
}
