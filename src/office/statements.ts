import type { Statement } from "../corpus/statements.js";
import type { Store } from "../store/store.js";
import { detectLanguages } from "../text/detect-language.js";
import { currentRecords } from "./edits.js";
import { mayBeOffered } from "./roster.js";

/** One for everyone whom the roster may offer, even with no interests: it is what makes a newcomer a candidate. */
export async function rosterStatements(store: Store): Promise<Statement[]> {
  const statements = new Map<number, Statement>();
  const { roster, now } = await currentRecords(store);
  for (const { person, interests } of roster.filter(mayBeOffered)) {
    const id = now(person);
    const text = { abstract: interests };
    statements.set(id, { id, kind: "person", text: { ...text, textLanguages: detectLanguages(text) } });
  }
  return [...statements.values()];
}
