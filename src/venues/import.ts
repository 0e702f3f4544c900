import { isDeepStrictEqual } from "node:util";
import { count } from "../common/words.js";
import type { EntityRecord } from "../corpus/identity/entity.js";
import { settleIdentity } from "../corpus/identity/settle.js";
import { parseVenue } from "../corpus/identity/venues/name.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import type { Imported, ImportOptions } from "../sources/files/importer.js";
import type { Input } from "../sources/files/input.js";
import { RowReader, type Origin } from "../sources/files/rows.js";
import { readEntityRecords } from "../store/identity/entities.js";
import type { Store } from "../store/store.js";
import { Amendments } from "./amend.js";
import { readListings, type Listings } from "./listings.js";
import { VenueMatcher } from "./matching.js";
import { VENUE_FORMAT, venueRowOf, type VenueRow } from "./rows.js";

/** Only the catalogue can tell whether a venue has such a name, so the table's own rule passes these rows on. */
const SUMMARY = /^(?:(?:grand |sub-?)?totals?|sum|average|mean|median|summe|gesamt):?$/i;

/** DOAJ lists over 20,000 journals. A file of far fewer is a selection that someone has made. */
export const WHOLE_DIRECTORY = 10_000;
const EXAMPLES = 5;

/** Imports the venues in all the files or, if a row is rejected, in none. */
export async function importVenues(
  store: Store,
  files: (string | Input)[],
  options: ImportOptions = {},
): Promise<Imported> {
  await settleIdentity(store);
  const reader = new RowReader(VENUE_FORMAT, options);
  const journals: VenueRow[] = [];
  let update = await CatalogueUpdate.open(store);
  const local = await reader.readAll(files, (cells, origin) => {
    const row = venueRowOf(cells, origin);
    if (row.origin === "local") return update.check(row, origin);
    journals.push(row);
    return undefined;
  });

  const tally = { added: 0, updated: 0, unchanged: 0 };
  const messages = reader.reports.messages();
  // The library's own rows go first, since they may add the venues and ISSNs that DOAJ's rows are matched to.
  for (const target of local) if (target) tally[update.take(target)]++;
  await update.amendments.commit(store);
  if (journals.length > 0) {
    update = await CatalogueUpdate.open(store);
    const isComplete = journals.length >= WHOLE_DIRECTORY;
    const scope = {
      addsUnknown: !isComplete || options.addAll === true,
      dropsUnlisted: isComplete && reader.reports.rejected === 0,
    };
    for (const outcome of update.takeDoaj(journals, scope, messages)) tally[outcome]++;
    await update.amendments.commit(store);
  }
  await settleIdentity(store);

  const parts = [
    `${count(tally.added, "venue")} added to the catalogue`,
    `${tally.updated.toLocaleString("en")} updated`,
    `${tally.unchanged.toLocaleString("en")} unchanged`,
  ];
  if (reader.reports.rejected > 0) parts.push(`${count(reader.reports.rejected, "row")} skipped`);
  return { summary: `${parts.join(", ")}.`, messages };
}

type Outcome = "added" | "updated" | "unchanged";

/** A venue, or none if it is new, with all that the library's files say of it. */
interface Target {
  venue?: EntityRecord;
  row: VenueRow;
}

/** Rows on their way into the catalogue as it stood when the update was opened. */
class CatalogueUpdate {
  readonly amendments: Amendments;
  private readonly seen = new Map<string | number, { target: Target; origin: Origin }>();

  private constructor(
    private readonly listings: Listings,
    private readonly matcher: VenueMatcher,
  ) {
    this.amendments = new Amendments(listings);
  }

  static async open(store: Store): Promise<CatalogueUpdate> {
    const listings = await readListings(store);
    return new CatalogueUpdate(
      listings,
      new VenueMatcher(await readEntityRecords(store, undefined, "venue"), listings),
    );
  }

  /** The row's target, unless an earlier row has the same; then this one's facts are added to that one's. */
  check(row: VenueRow, origin: Origin): Target | undefined {
    const venue = this.matcher.venueOf(row);
    const keys = venue
      ? [venue.id]
      : [...(row.name ? [parseVenue(row.name).form] : []), ...(row.facts.issn ?? [])];
    const earlier = keys.map((key) => this.seen.get(key)).find(Boolean);
    const objection = earlier || venue ? undefined : objectionToAdding(row);
    if (objection) {
      origin.report.leaveOut(objection);
      return undefined;
    }
    const target = earlier?.target ?? { venue, row };
    const facts = { ...target.row.facts, ...row.facts };
    if (
      earlier?.origin.report === origin.report &&
      !isDeepStrictEqual(facts, { ...row.facts, ...target.row.facts })
    )
      throw new RowProblem(
        `${earlier.origin.place} gives other facts for the same venue, ${quoted(venue?.name ?? target.row.name)}`,
      );
    target.row = { ...target.row, facts };
    for (const key of keys) this.seen.set(key, { target, origin });
    return earlier ? undefined : target;
  }

  take({ venue, row }: Target): Outcome {
    const { origin, updated, facts } = row;
    if (!venue) {
      this.amendments.add(row.name, { origin, updated, facts });
      return "added";
    }
    if (!this.amendments.amend(venue.id, { origin, updated, facts })) return "unchanged";
    return this.listings.has(venue.id) ? "updated" : "added";
  }

  takeDoaj(
    rows: VenueRow[],
    scope: { addsUnknown: boolean; dropsUnlisted: boolean },
    messages: string[],
  ): Outcome[] {
    const matches = this.matcher.journalsOf(rows);
    const outcomes = [...matches].map(([row, { venue }]) => this.take({ venue, row }));

    const byTitle = [...matches.values()].filter((match) => match.byTitle).map(({ venue }) => venue.name);
    if (byTitle.length > 0)
      messages.push(
        `Matched ${count(byTitle.length, "venue")} without an ISSN by title alone: ${examplesOf(byTitle)}.`,
      );

    const unknown = uniqueJournals(
      rows.filter((row) => !matches.has(row) && !this.matcher.knows(row.facts.issn)),
    );
    if (scope.addsUnknown) {
      const names = this.matcher.distinctNames(unknown);
      for (const [at, row] of unknown.entries())
        outcomes.push(this.take({ row: { ...row, name: names[at]! } }));
    } else if (unknown.length > 0) {
      messages.push(
        `Left out ${count(unknown.length, "journal")} of DOAJ that the collection does not know; to suggest those too, import the rows that you want, or add --add-all.`,
      );
    }

    if (scope.dropsUnlisted) {
      const listed = new Set([...matches.values()].map(({ venue }) => venue.id));
      const dropped = [...this.listings].filter(
        ([id, { entries }]) => !listed.has(id) && entries.some(({ origin }) => origin === "doaj"),
      );
      for (const [id] of dropped) this.amendments.remove(id, "doaj");
      if (dropped.length > 0)
        messages.push(
          `DOAJ no longer lists ${count(dropped.length, "journal")}, whose facts from it were removed: ${examplesOf(dropped.map(([id]) => this.matcher.venues.get(id)!.name))}.`,
        );
    }
    return outcomes;
  }
}

/** Why a row that matches no venue makes no new one. It completes "left out 3 records ...". */
function objectionToAdding({ name, facts }: VenueRow): string | undefined {
  if (!name) return "with no name and an ISSN that no venue here has";
  if (SUMMARY.test(name) && !facts.issn && !facts.scope) return "summing up the others";
  // Such as a note under the table.
  const isBare = Object.values(facts).every((fact) => fact === undefined);
  return isBare ? "with an unknown name and no facts" : undefined;
}

/** Files that were joined may list a journal twice. */
function uniqueJournals(rows: VenueRow[]): VenueRow[] {
  return [...new Map(rows.map((row) => [row.facts.issn?.[0] ?? row.name, row])).values()];
}

function examplesOf(names: string[]): string {
  return names.slice(0, EXAMPLES).map(quoted).join(", ") + (names.length > EXAMPLES ? " and more" : "");
}
