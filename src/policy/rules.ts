import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { canonicalIdentifier, identifiersOf } from "../corpus/identifiers.js";
import { FRONT_MATTER } from "../corpus/work.js";
import type { Settings } from "../settings/manifest.js";

export type Rule = (work: WorkSummary) => boolean;

/** The works that are neither learned from nor shown. */
export function exclusionRule(settings: Settings): Rule {
  const isNamed = namingRule(settings["exclude.works"]);
  const types = new Set([FRONT_MATTER, ...settings["exclude.types"].map((type) => type.toLowerCase())]);
  const sets = settings["exclude.sets"];
  return (work) =>
    types.has(work.type?.toLowerCase() ?? "") ||
    (sets.length > 0 && sets.some((set) => isInSet(work, set))) ||
    isNamed(work);
}

/** A set includes its subsets. */
export function isInSet({ sets }: WorkSummary, set: string): boolean {
  return (
    sets?.some((own) => own.startsWith(set) && (own.length === set.length || own[set.length] === ":")) ===
    true
  );
}

export function namingRule(identifiers: string[]): Rule {
  const named = new Set(identifiers.map(canonicalIdentifier));
  return (work) => named.size > 0 && identifiersOf(work).some((identifier) => named.has(identifier));
}

/** An embargo with no date lasts until the source lifts it. `today` is YYYY-MM-DD. */
export function isEmbargoed(
  { access, embargoUntil }: Pick<WorkSummary, "access" | "embargoUntil">,
  today: string,
): boolean {
  return embargoUntil ? today < embargoUntil : access === "embargoed";
}
