import { keyedBy } from "../common/collections.js";
import { dayOf } from "../common/days.js";
import { FRONT_MATTER } from "../corpus/work.js";
import { isEmbargoed } from "../policy/rules.js";
import { countVenueNames, readStrata, type Stratum } from "../store/coverage.js";
import { listSources, type Source } from "../store/sources.js";
import type { Store } from "../store/store.js";
import { FILES } from "../store/works.js";

/** How many of a source's live works there are, of some kinds and with some fields. */
export interface Coverage {
  works: number;
  theses: number;
  frontMatter: number;
  embargoed: number;
  withAbstract: number;
  withAdvisor: number;
  withVenue: number;
  withReferences: number;
  /** Distinct spellings, before any are merged. */
  venueNames: number;
}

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

/** How the reader of the advice would go about each remedy. */
export interface Remedies {
  mapField(source: number, use: string): string;
  confirmAdvisors(source: number): string;
  harvestInFull: string;
  inFormat(prefix: string): string;
}

const BY_COMMAND: Remedies = {
  mapField: (id, use) =>
    `find it with \`scholarmatch mapping ${id}\`, then run \`scholarmatch mapping set ${id} FIELD ${use}\``,
  confirmAdvisors: (id) =>
    `check the guess that \`scholarmatch mapping ${id}\` shows, then run \`scholarmatch mapping confirm ${id}\``,
  harvestInFull: "harvest with --full",
  inFormat: (prefix) => `with --format ${prefix}`,
};

/** A field that fewer of the works that should have it do have is worth a word of advice. */
const ENOUGH = 0.5;

/** For each source, and for imported files if there are any: what its records hold, and what that allows. */
export async function assessReadiness(store: Store, remedies = BY_COMMAND): Promise<Readiness[]> {
  const strata = keyedBy(await readStrata(store), ({ source }) => source);
  const venueNames = await countVenueNames(store);
  const coverage = (source: number): Coverage => coverageOf(strata.get(source) ?? [], venueNames.get(source));
  const report: Readiness[] = [];
  for (const { id, name, url, set, platform, prefix, lastHarvest, lastError } of await listSources(store)) {
    const source = { id, name, url, set, platform, prefix, lastHarvest, lastError };
    report.push(readinessOf(coverage(id), source, remedies));
  }
  return strata.has(FILES) ? [...report, readinessOf(coverage(FILES))] : report;
}

function coverageOf(strata: Stratum[], venueNames = 0): Coverage {
  const today = dayOf();
  const worksIf = (holds: (stratum: Stratum) => boolean): number =>
    strata.filter(holds).reduce((sum, { works }) => sum + works, 0);
  return {
    works: worksIf(() => true),
    theses: worksIf(({ type }) => type === "thesis"),
    frontMatter: worksIf(({ type }) => type === FRONT_MATTER),
    embargoed: worksIf(({ access, embargoUntil }) =>
      isEmbargoed({ access: access ?? undefined, embargoUntil: embargoUntil ?? undefined }, today),
    ),
    withAbstract: worksIf(({ lacksAbstract }) => !lacksAbstract),
    withAdvisor: worksIf(({ lacksAdvisor }) => !lacksAdvisor),
    withVenue: worksIf(({ lacksVenue }) => !lacksVenue),
    withReferences: worksIf(({ lacksReferences }) => !lacksReferences),
    venueNames,
  };
}

function readinessOf(coverage: Coverage, source?: Readiness["source"], remedies = BY_COMMAND): Readiness {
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
      feature(
        "venues",
        venueNames >= 2,
        withVenue < ENOUGH * papers,
        venueAdvice(coverage, source, remedies),
      ),
      feature(
        "supervisors",
        withAdvisor > 0,
        withAdvisor < ENOUGH * theses,
        advisorAdvice(coverage, source, remedies),
      ),
      feature(
        "related",
        works - frontMatter >= 2,
        withAbstract < ENOUGH * works,
        abstractAdvice(coverage, source, remedies),
      ),
      feature("citations", withReferences > 0, false, referenceAdvice(source, remedies)),
    ],
  };
}

function venueAdvice(
  { works, theses, venueNames }: Coverage,
  source: Readiness["source"],
  remedies: Remedies,
): string {
  const elsewhere = "import works of other venues, such as a download from OpenAlex";
  if (venueNames === 1 && source?.platform === "ojs") {
    return `There is one journal, so no choice: harvest the whole site (/index.php/index/oai), or ${elsewhere}.`;
  }
  if (venueNames === 1) return `There is one venue, so no choice: ${elsewhere}.`;
  if (theses === works) return `Theses have no venue: harvest a source of articles too, or ${elsewhere}.`;
  if (!source) return "Give each article its journal or conference in a `venue` column, and import again.";
  return `Journals often sit in a local field: ${remedies.mapField(source.id, "venue")}; or ${elsewhere}.`;
}

function advisorAdvice({ theses }: Coverage, source: Readiness["source"], remedies: Remedies): string {
  if (source?.platform === "ojs") return "Journals name no advisors: harvest or import theses too.";
  if (!source) return "Give each thesis its advisors in an `advisors` column, and import again.";
  if (source.platform === "eprints" && theses > 0) {
    return `In EPrints, offer the uketd_dc format and enter advisors as contributors of the type Thesis advisor; then ${remedies.harvestInFull}.`;
  }
  if (/^(?:oai_)?q?dc$/.test(source.prefix)) {
    return `${source.prefix} does not say who advised a thesis: ${remedies.confirmAdvisors(source.id)}.`;
  }
  if (theses === 0) return "There are no theses here: harvest or import some too.";
  return `Advisors may sit in a local field: ${remedies.mapField(source.id, "advisors")}.`;
}

function abstractAdvice(
  { works, frontMatter }: Coverage,
  source: Readiness["source"],
  remedies: Remedies,
): string {
  if (works - frontMatter < 2) return "There is nothing to relate: harvest or import more works.";
  const remedy = source
    ? `if a local field has them, ${remedies.mapField(source.id, "abstract")}`
    : "add an `abstract` column";
  return `Most works have no abstract, which weakens every suggestion: ${remedy}.`;
}

function referenceAdvice(source: Readiness["source"], remedies: Remedies): string {
  if (!source) return "Optional: give ids, DOIs or citations in a `references` column.";
  if (source.platform === "ojs") {
    return `Optional: enable the OAI JATS and JATS Template plugins, and harvest each journal's own endpoint ${remedies.inFormat("jats")}.`;
  }
  return `Optional, and few feeds have references: if a field has them, ${remedies.mapField(source.id, "references")}.`;
}
