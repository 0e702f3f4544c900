import { dayOf } from "../days.js";
import { readCoverage, type Coverage } from "../store/coverage.js";
import { listSources, type Source } from "../store/sources.js";
import type { Store } from "../store/store.js";
import { FILES } from "../store/works.js";

export interface Feature {
  name: "venues" | "supervisors" | "related" | "citations";
  /** Whether this source's records are enough for it by themselves. */
  enabled: boolean;
  /** What to change to enable it, or to improve it. */
  advice?: string;
}

export interface Readiness extends Coverage {
  /** Missing for imported files. */
  source?: Pick<Source, "id" | "name" | "url" | "set" | "platform" | "prefix" | "lastHarvest" | "lastError">;
  /** Of all its works, from 0 to 1. */
  shares: { abstract: number; advisor: number; venue: number; references: number };
  features: Feature[];
}

/** A field that fewer of the works that should have it do have is worth a word of advice. */
const ENOUGH = 0.5;

/** For each source, and for imported files if there are any: what its records hold, and what that allows. */
export async function assessReadiness(store: Store): Promise<Readiness[]> {
  const today = dayOf();
  const report: Readiness[] = [];
  for (const { id, name, url, set, platform, prefix, lastHarvest, lastError } of await listSources(store)) {
    const source = { id, name, url, set, platform, prefix, lastHarvest, lastError };
    report.push(readinessOf(await readCoverage(store, source.id, today), source));
  }
  const imported = await readCoverage(store, FILES, today);
  return imported.works > 0 ? [...report, readinessOf(imported)] : report;
}

export function readinessOf(coverage: Coverage, source?: Readiness["source"]): Readiness {
  const { works, theses, frontMatter, withAbstract, withAdvisor, withVenue, withReferences, venueNames } =
    coverage;
  const share = (amount: number): number => (works === 0 ? 0 : amount / works);
  const feature = (name: Feature["name"], enabled: boolean, isThin: boolean, advice: string): Feature =>
    works > 0 && (!enabled || isThin) ? { name, enabled, advice } : { name, enabled };
  const papers = works - theses - frontMatter;
  return {
    source,
    ...coverage,
    shares: {
      abstract: share(withAbstract),
      advisor: share(withAdvisor),
      venue: share(withVenue),
      references: share(withReferences),
    },
    features: [
      feature("venues", venueNames >= 2, withVenue < ENOUGH * papers, venueAdvice(coverage, source)),
      feature("supervisors", withAdvisor > 0, withAdvisor < ENOUGH * theses, advisorAdvice(coverage, source)),
      feature(
        "related",
        works - frontMatter >= 2,
        withAbstract < ENOUGH * works,
        abstractAdvice(coverage, source),
      ),
      feature("citations", withReferences > 0, false, referenceAdvice(source)),
    ],
  };
}

function venueAdvice({ works, theses, venueNames }: Coverage, source: Readiness["source"]): string {
  const elsewhere = "import works of other venues, such as a download from OpenAlex";
  if (venueNames === 1 && source?.platform === "ojs") {
    return `There is one journal, so no choice: harvest the whole site (/index.php/index/oai), or ${elsewhere}.`;
  }
  if (venueNames === 1) return `There is one venue, so no choice: ${elsewhere}.`;
  if (theses === works) return `Theses have no venue: harvest a source of articles too, or ${elsewhere}.`;
  if (!source) return "Give each article its journal or conference in a `venue` column, and import again.";
  return `Journals often sit in a local field: ${lookFor(source, "venue")}; or ${elsewhere}.`;
}

function advisorAdvice({ theses }: Coverage, source: Readiness["source"]): string {
  if (source?.platform === "ojs") return "Journals name no advisors: harvest or import theses too.";
  if (!source) return "Give each thesis its advisors in an `advisors` column, and import again.";
  if (source.platform === "eprints" && theses > 0) {
    return "In EPrints, offer the uketd_dc format and enter advisors as contributors of the type Thesis advisor; then harvest with --full.";
  }
  if (/^(?:oai_)?q?dc$/.test(source.prefix)) {
    const confirm = `check the guess that \`scholarmatch mapping ${source.id}\` shows, then run \`scholarmatch mapping confirm ${source.id}\``;
    return `${source.prefix} does not say who advised a thesis: ${confirm}.`;
  }
  if (theses === 0) return "There are no theses here: harvest or import some too.";
  return `Advisors may sit in a local field: ${lookFor(source, "advisors")}.`;
}

function abstractAdvice({ works, frontMatter }: Coverage, source: Readiness["source"]): string {
  if (works - frontMatter < 2) return "There is nothing to relate: harvest or import more works.";
  const remedy = source
    ? `if a local field has them, ${lookFor(source, "abstract")}`
    : "add an `abstract` column";
  return `Most works have no abstract, which weakens every suggestion: ${remedy}.`;
}

function referenceAdvice(source: Readiness["source"]): string {
  if (!source) return "Optional: give ids, DOIs or citations in a `references` column.";
  if (source.platform === "ojs") {
    return "Optional: enable the OAI JATS and JATS Template plugins, and harvest each journal's own endpoint with --format jats.";
  }
  return `Optional, and few feeds have references: if a field has them, ${lookFor(source, "references")}.`;
}

function lookFor({ id }: Pick<Source, "id">, use: string): string {
  return `find it with \`scholarmatch mapping ${id}\`, then run \`scholarmatch mapping set ${id} FIELD ${use}\``;
}
