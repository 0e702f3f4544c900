// A venue's scope and a supervisor's interests enter a view as one more work of theirs, dated its latest year.
// So every method can find someone who has nothing else, with no code of its own for that.
import type { DetectedText } from "../text/passages.js";
import type { EntityKind, Links } from "./identity/entity.js";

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

export function linksOfStatement({ id, kind }: Pick<Statement, "id" | "kind">): Links {
  const nothing = { work: -id, authors: [], advisors: [], committee: [], cites: [] };
  return kind === "venue" ? { ...nothing, venue: id } : { ...nothing, advisors: [id] };
}
