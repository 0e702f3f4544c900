// A venue's scope and a supervisor's interests enter a view as one more work of theirs, dated its latest year.
// So every method can find someone who has nothing else, with no code of its own for that.
import type { DetectedText } from "../text/passages.js";
import type { EntityKind, Links } from "./identity/entity.js";

/** A statement with fewer terms than this counts for less, by how little it says. */
export const FULL_STATEMENT_TERMS = 150;

/** What a venue or person says that they are about. */
export interface Statement {
  id: number;
  kind: EntityKind;
  text: DetectedText;
}

/** A statement's key is the id of its venue or person, negated. */
export function isStatement(key: number): boolean {
  return key < 0;
}

/** How many of these keys or candidates are works, venues or people. */
export function countReal(keys: Iterable<number>): number {
  let real = 0;
  for (const key of keys) if (!isStatement(key)) real++;
  return real;
}

export function linksOfStatement({ id, kind }: Pick<Statement, "id" | "kind">): Links {
  const nothing = { work: -id, authors: [], advisors: [], committee: [], cites: [] };
  return kind === "venue" ? { ...nothing, venue: id } : { ...nothing, advisors: [id] };
}
