import type { Site } from "../answers/serving/site.js";
import { oncePer } from "../common/collections.js";
import { spellingsOf, type Entity } from "../corpus/identity/entity.js";
import { plainWords } from "../corpus/identity/spelling.js";
import type { Gate } from "../policy/gate.js";
import { PrefixIndex } from "../text/prefix-index.js";
import { combined, type VenueEntry, type VenueFacts } from "./facts.js";
import type { Listings } from "./listings.js";
import { hasStopped, yearsByVenue } from "./records.js";

/** A venue with all that the collection and the catalogue say of it. */
export interface VenueProfile {
  venue: Entity;
  facts: VenueFacts;
  entries: VenueEntry[];
  /** How many of its works may be shown, and the year of the latest. */
  works: number;
  latestYear?: number;
  hasStopped: boolean;
}

/** The venues that have a work which may be shown, or are in the catalogue. */
export class VenueDirectory {
  private sorted?: { all: VenueProfile[]; index: PrefixIndex<number> };

  constructor(
    private readonly gate: Gate,
    readonly listings: Listings,
  ) {}

  /** By an id such as "v7", which may be that of a venue since merged into it. */
  find(id: string): VenueProfile | undefined {
    return /^v\d{1,9}$/.test(id) ? this.profileOf(Number(id.slice(1))) : undefined;
  }

  /** By name, those with a word or ISSN that begins with each of the text's words. */
  search(text: string): VenueProfile[] {
    const { all, index } = (this.sorted ??= this.sort());
    const words = plainWords(text);
    if (words.length === 0) return all;
    return index
      .find(words)
      .sort((a, b) => a - b)
      .map((at) => all[at]!);
  }

  private profileOf(id: number): VenueProfile | undefined {
    const venue = this.gate.entity(id);
    const listing = venue && this.listings.get(venue.id);
    const years = venue && yearsByVenue(this.gate).get(venue.id);
    if (!venue || (!listing && !years)) return undefined;
    const facts = combined([
      venue.identifiers?.length ? { issn: venue.identifiers } : {},
      listing?.facts ?? {},
    ]);
    return {
      venue,
      facts,
      entries: listing?.entries ?? [],
      works: years?.length ?? 0,
      latestYear: years?.reduce((latest, year) => Math.max(latest, year), 0) || undefined,
      hasStopped: hasStopped(venue.id, facts, this.gate),
    };
  }

  private sort(): NonNullable<VenueDirectory["sorted"]> {
    const ids = new Set([...yearsByVenue(this.gate).keys(), ...this.listings.keys()]);
    const collator = new Intl.Collator("en", { ignorePunctuation: true });
    const all = [...ids]
      .flatMap((id) => this.profileOf(id) ?? [])
      .sort((a, b) => collator.compare(a.venue.name, b.venue.name));
    const wordsOf = (at: number): string[] => {
      const {
        venue,
        facts: { issn = [] },
      } = all[at]!;
      return [...spellingsOf(venue), ...issn, ...issn.map((each) => each.replace("-", ""))].flatMap(
        plainWords,
      );
    };
    return { all, index: new PrefixIndex(all.keys(), wordsOf) };
  }
}

const directories = oncePer((gate: Gate) =>
  oncePer((listings: Listings) => new VenueDirectory(gate, listings)),
);

export async function venueDirectoryOf(site: Site): Promise<VenueDirectory> {
  const listings = await site.listings();
  return directories(site.gate)(listings);
}
