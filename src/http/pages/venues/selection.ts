// What every list of venues offers: a card for each, a comparison of those that are ticked, and a download.
import type { Request, Response } from "express";
import { evidenceOf, reasonsForVenue } from "../../../answers/display/evidence.js";
import { worthShowing } from "../../../answers/display/shortlist.js";
import type { Site } from "../../../answers/serving/site.js";
import type { Answer, Result } from "../../../answers/types.js";
import { distinct } from "../../../common/collections.js";
import { publicId } from "../../../corpus/identity/entity.js";
import { csvText } from "../../../sources/files/tables/write-csv.js";
import { withLatestYear } from "../../../translations/translate.js";
import { venueDirectoryOf, type VenueDirectory, type VenueProfile } from "../../../venues/directory.js";
import { exportedFacts, FACT_NAMES } from "../../../venues/fact-cells.js";
import { fieldList, formOf, type Form } from "../../fields.js";
import type { Page } from "../frame.js";
import { wordingFor, type Wording } from "../language.js";
import { conditionsOf } from "./conditions.js";
import { factLines, KEY_FACTS, TABLED_FACTS } from "./fact-lines.js";

const MOST_COMPARED = 10;
const CSV_COLUMNS = ["id", "name", "fit", "works", "latestYear", ...FACT_NAMES, "similarPapers"];

/** A venue in a list. If it was suggested, the result says why. */
interface Item extends VenueProfile {
  result?: Result;
}

export class Selection {
  readonly form: Form;
  readonly wording: Wording;

  private constructor(
    request: Request,
    readonly directory: VenueDirectory,
    private readonly today: string,
  ) {
    this.form = formOf(request);
    this.wording = wordingFor(request);
  }

  static async of(request: Request, site: Site): Promise<Selection> {
    return new Selection(request, await venueDirectoryOf(site), site.gate.today);
  }

  itemsOf(answer?: Answer): Item[] {
    return worthShowing(answer?.results ?? []).flatMap((result) => {
      const profile = this.directory.find(result.id);
      return profile ? { ...profile, result } : [];
    });
  }

  /** Sends the items as CSV if the form asks for that, and says whether it did. */
  download(response: Response, items: Item[]): boolean {
    if (this.form.show !== "csv") return false;
    const rows = items.map(({ venue, works, latestYear, facts, result }) => ({
      id: publicId(venue),
      name: venue.name,
      fit: result?.fit,
      works,
      latestYear,
      ...exportedFacts(facts),
      similarPapers: evidenceOf(result, "similar-work").map(({ name }) => name),
    }));
    response.set("Cache-Control", "no-store").attachment("venues.csv").send(csvText(CSV_COLUMNS, rows));
    return true;
  }

  /** What the partials in `views/venues` need. */
  pageFor(items: Item[]): Partial<Page> {
    const ticked = distinct(fieldList(this.form.compare));
    const byId = new Map(items.map((item) => [publicId(item.venue), item]));
    const compared = ticked.flatMap((id) => byId.get(id) ?? this.directory.find(id) ?? []);
    return {
      section: "venues",
      styles: ["venues"],
      conditions: conditionsOf(
        this.form,
        this.directory,
        this.wording,
        ticked.filter((id) => !byId.has(id)),
      ),
      cards: [...byId].map(([id, item]) => ({ ...this.cardOf(item), isTicked: ticked.includes(id) })),
      comparison: this.form.show === "comparison" && this.comparisonOf(compared),
    };
  }

  headingOf({ venue, facts, works, latestYear, hasStopped, result }: Item): Record<string, unknown> {
    const { say } = this.wording;
    return {
      id: publicId(venue),
      name: venue.name,
      record:
        works > 0
          ? withLatestYear(say("venues.record", { count: works }), latestYear, say)
          : say("venues.noPapers"),
      stopped: hasStopped && say(facts.status ? "venues.stopped" : "venues.silent"),
      fit: result?.fit && { band: result.fit, label: say(`fit.${result.fit}`) },
    };
  }

  private cardOf(item: Item): object {
    const { say } = this.wording;
    const { facts, result } = item;
    const lines = factLines(KEY_FACTS, facts, this.wording, this.today);
    return {
      ...this.headingOf(item),
      // Beside other facts, silence on the fee would read as "no fee".
      facts: lines.filter(({ name, text }) => text ?? (name === "fee" && lines.some((line) => line.text))),
      reasons: result && reasonsForVenue(result, say),
      papers: [
        { heading: say("venues.evidence"), works: evidenceOf(result, "similar-work") },
        { heading: say("venues.ownWorks"), works: evidenceOf(result, "own-work") },
        { heading: say("venues.cited"), works: evidenceOf(result, "reference") },
      ].filter(({ works }) => works.length > 0),
    };
  }

  private comparisonOf(all: Item[]): object {
    const items = all.slice(0, MOST_COMPARED);
    const columns = items.map(({ facts }) =>
      factLines(["keywords", ...TABLED_FACTS], facts, this.wording, this.today),
    );
    const rows = (columns[0] ?? []).map(({ label }, at) => ({
      label,
      cells: columns.map((lines) => lines[at]!),
    }));
    return {
      venues: items.map((item) => this.headingOf(item)),
      hasFit: items.some(({ result }) => result?.fit),
      rows: rows.filter(({ cells }) => cells.some(({ text }) => text)),
      cut: all.length > items.length && this.wording.say("venues.firstOnly", { count: MOST_COMPARED }),
    };
  }
}
