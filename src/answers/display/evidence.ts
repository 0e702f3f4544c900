// Reading a result's evidence. Shared by the pages and the browser's script.
import type { Say } from "../../translations/translate.js";
import type { Evidence, Result } from "../types.js";

const REASONS_FOR_VENUES = ["statement", "term", "co-author"] as const;

export function evidenceOf(result: Result | undefined, kind: Evidence["kind"]): Evidence[] {
  return result?.evidence.filter((each) => each.kind === kind) ?? [];
}

/** The cosine of the query with the closest work of a venue or person. */
export function closenessOf(result: Result): number {
  return evidenceOf(result, "similar-work")[0]?.score ?? 0;
}

/** People's names hold commas. */
export function namesOf(result: Result, kind: Evidence["kind"]): string {
  return evidenceOf(result, kind)
    .map(({ name }) => name)
    .join(kind === "term" ? ", " : "; ");
}

/** A line for each kind of evidence that is not a work. */
export function reasonsForVenue(
  result: Result,
  say: Say<`evidence.${(typeof REASONS_FOR_VENUES)[number]}`>,
): string[] {
  return REASONS_FOR_VENUES.flatMap((kind) => {
    const names = namesOf(result, kind);
    return names ? say(`evidence.${kind}`, { names }) : [];
  });
}
