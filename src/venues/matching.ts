import { distinct, tally } from "../common/collections.js";
import { publicId, type EntityRecord } from "../corpus/identity/entity.js";
import { NameMatcher } from "../corpus/identity/name-matcher.js";
import { parseVenue } from "../corpus/identity/venues/name.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import type { Listings } from "./listings.js";
import type { VenueRow } from "./rows.js";

/** Finds the venue that a row of a catalogue file is about. */
export class VenueMatcher {
  readonly venues: Map<number, EntityRecord>;
  private readonly names: NameMatcher;

  /** The ISSNs in the catalogue count beside those of the works. */
  constructor(records: EntityRecord[], listings: Listings) {
    const venues = records
      .filter(({ id, kind, workCount }) => kind === "venue" && (workCount > 0 || listings.has(id)))
      .map((venue) => ({
        ...venue,
        identifiers: distinct([...venue.identifiers, ...(listings.get(venue.id)?.facts.issn ?? [])]),
      }));
    this.venues = new Map(venues.map((venue) => [venue.id, venue]));
    this.names = new NameMatcher("venue", venues);
  }

  /** For the library's own rows. Ids differ between sites, so one only decides between venues that both fit. */
  venueOf({ name, id, facts }: Pick<VenueRow, "name" | "id" | "facts">): EntityRecord | undefined {
    const named = this.names.match(name).found.find((venue) => publicId(venue) === id);
    if (named) return named;
    const { found } = this.names.match(name, facts.issn);
    if (found.length < 2) return found[0];
    const ids = found.map(publicId).join(", ");
    throw new RowProblem(
      `${quoted(name || facts.issn![0]!)} fits several venues (${ids}); give one's name and put its id in a column "id", or merge them`,
    );
  }

  /**
   * For DOAJ's rows, where many journals share a title. An ISSN decides. A title counts only for a venue
   * without any ISSN, and only if no other row has a claim to it.
   */
  journalsOf(rows: VenueRow[]): Map<VenueRow, { venue: EntityRecord; byTitle: boolean }> {
    const matches = new Map<VenueRow, { venue: EntityRecord; byTitle: boolean }>();
    const taken = new Set<EntityRecord>();
    const claims = new Map<VenueRow, EntityRecord>();
    // A renamed journal is one venue with two rows, and the row of its present title should win.
    const isCeased = ({ facts }: VenueRow): number => Number(facts.status === "ceased");
    for (const row of rows.toSorted((a, b) => isCeased(a) - isCeased(b))) {
      const { issn = [] } = row.facts;
      const bearer = this.names
        .match(row.name, issn)
        .found.find(({ identifiers }) => identifiers.some((each) => issn.includes(each)));
      const titled = this.titled(row);
      if (bearer && !taken.has(bearer)) {
        taken.add(bearer);
        matches.set(row, { venue: bearer, byTitle: false });
      } else if (titled.length === 1 && (titled[0]!.identifiers.length === 0 || issn.length === 0)) {
        claims.set(row, titled[0]!);
      }
    }
    const rivals = tally(claims.values());
    for (const [row, venue] of claims)
      if (rivals.get(venue) === 1 && !taken.has(venue)) matches.set(row, { venue, byTitle: true });
    return matches;
  }

  /** Among so many journals an abbreviation would fit one by chance, and so would a short alternative title. */
  private titled({ name, alternativeName = "" }: VenueRow): EntityRecord[] {
    const titles = parseVenue(alternativeName).words.length >= 3 ? [name, alternativeName] : [name];
    return titles.map((title) => this.names.match(title)).find(({ exact }) => exact)?.found ?? [];
  }

  /** Whether a venue already has one of these ISSNs. */
  knows(issn: string[] = []): boolean {
    return issn.length > 0 && this.names.match("", issn).found.length > 0;
  }

  /** Names for new journals. Identity takes namesakes for one venue, so those get their ISSN in brackets. */
  distinctNames(rows: VenueRow[]): string[] {
    const forms = rows.map(({ name }) => parseVenue(name).form);
    const bearers = tally(forms);
    return rows.map(({ name, facts: { issn } }, at) => {
      const isShared = bearers.get(forms[at]!)! > 1 || this.names.match(name).found.length > 0;
      return isShared && issn ? `${name} (ISSN ${issn[0]!})` : name;
    });
  }
}
