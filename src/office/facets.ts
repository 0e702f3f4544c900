import { compareText, distinct, getOrAdd } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import type { Level } from "../corpus/degrees.js";
import { plainWords } from "../corpus/identity/spelling.js";
import type { Offer, Offered } from "../policy/offer.js";
import type { Settings } from "../settings/manifest.js";
import { languageOfTag } from "../text/language-tags.js";
import type { CurrentRoster } from "./current-roster.js";
import { levelsOf, placeOf } from "./details.js";
import { mayBeOffered, type RosterEntry } from "./roster.js";

export const FACETS = ["institution", "place", "department", "language"] as const;
export type Facet = (typeof FACETS)[number];

const STRAY_SHARE = 0.01;

interface Supervisor {
  offered: Offered;
  theses: WorkSummary[];
}

type Bearers = Map<string, { label: string; people: Offered[] }>;

/** Who may be offered, and how they divide by each filter. An index is built when a filter first needs it. */
export class Facets {
  private readonly indexes = new Map<Facet, Bearers>();
  private supervisors?: Supervisor[];
  private beginners?: Set<Offered>;

  constructor(
    private readonly offer: Offer,
    private readonly roster: CurrentRoster,
    private readonly settings: Settings,
  ) {}

  /** Someone who is known only from the roster goes as soon as their entry does, whatever the model holds. */
  readonly isOffered = ({ entity, hasWorks }: Offered): boolean => {
    const entry = this.roster.entries.get(entity.id);
    return entry ? mayBeOffered(entry) : !this.roster.isComplete && hasWorks;
  };

  /** The values to choose from, in alphabetical order. */
  choices(facet: Facet): string[] {
    return [...this.index(facet)]
      .filter(([, { people }]) => facet !== "language" || !this.isStray(people))
      .sort(([a], [b]) => compareText(a, b))
      .map(([, { label }]) => label);
  }

  /** Those with this value or, if nobody has just that, with one that holds its words. */
  having(facet: Facet, value: string): Set<Offered> {
    const index = this.index(facet);
    const wanted = keyOf(facet === "language" ? (languageOfTag(value) ?? value) : value);
    const exact = index.get(wanted);
    if (exact) return new Set(exact.people);
    const holding = [...index].filter(([key]) => ` ${key} `.includes(` ${wanted} `));
    return new Set(holding.flatMap(([, { people }]) => people));
  }

  /** The roster decides. Where it is silent, bachelor theses alone do not qualify anyone for a higher degree. */
  maySupervise(offered: Offered, level: Level): boolean {
    const stated = this.roster.entries.get(offered.entity.id)?.degrees;
    if (stated) return stated.includes(level);
    this.beginners ??= new Set(
      this.offer.entities.filter((each) => levelsOf(thesesOf(each, this.offer)).at(-1) === "bachelor"),
    );
    return level === "bachelor" || !this.beginners.has(offered);
  }

  /** The detector's guesses at a few short titles are no language to offer. One that the roster states is. */
  private isStray(speakers: Offered[]): boolean {
    return (
      speakers.length < STRAY_SHARE * this.supervisors!.length &&
      !speakers.some(({ entity }) => this.roster.entries.get(entity.id)?.languages)
    );
  }

  private index(facet: Facet): Bearers {
    let index = this.indexes.get(facet);
    if (index) return index;
    this.indexes.set(facet, (index = new Map() as Bearers));
    const keys = new Map<string, string>();
    for (const { offered, theses } of (this.supervisors ??= this.listSupervisors())) {
      const entry = this.roster.entries.get(offered.entity.id);
      for (const label of this.valuesOf(facet, theses, entry)) {
        if (label === undefined) continue;
        const { people } = getOrAdd(index, getOrAdd(keys, label, keyOf), () => ({ label, people: [] }));
        if (people.at(-1) !== offered) people.push(offered);
      }
    }
    return index;
  }

  private listSupervisors(): Supervisor[] {
    const { offer } = this;
    return offer.entities
      .filter(this.isOffered)
      .map((offered) => ({ offered, theses: thesesOf(offered, offer) }));
  }

  /** What the roster says replaces what the theses say. */
  private valuesOf(facet: Facet, theses: WorkSummary[], entry?: RosterEntry): (string | undefined)[] {
    if (facet === "language") return entry?.languages ?? theses.map(({ language }) => language);
    if (entry?.[facet]) return [entry[facet]];
    if (facet === "department") return theses.map(({ department }) => department);
    if (facet === "institution") return theses.map(({ institution }) => institution);
    if (this.settings["office.places"].length === 0) return [];
    return distinct(this.valuesOf("institution", theses, entry)).map((each) => placeOf(each, this.settings));
  }
}

export function thesesOf({ columns }: Offered, { works }: Offer): WorkSummary[] {
  return columns.map((column) => works[column]!);
}

function keyOf(value: string): string {
  return plainWords(value).join(" ");
}
