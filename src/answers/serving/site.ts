import { isDeepStrictEqual } from "node:util";
import { DAY_MS, dayOf } from "../../common/days.js";
import { inTurn } from "../../common/in-turn.js";
import { Catalogue } from "../../corpus/catalogue/catalogue.js";
import type { EntityKind, EntityRecord } from "../../corpus/identity/entity.js";
import { searchEntities } from "../../corpus/identity/search.js";
import { Gate } from "../../policy/gate.js";
import { ItemPageOrigins, originsOf } from "../../policy/origins.js";
import type { Settings } from "../../settings/manifest.js";
import { loadSettings } from "../../settings/settings.js";
import { listSources } from "../../store/sources.js";
import type { Store } from "../../store/store.js";
import { venueEntriesVersion } from "../../store/venue-entries.js";
import { readListings, type Listings } from "../../venues/listings.js";

/** The store as answering needs it, held in memory. Other processes' changes arrive with `refresh`. */
export class Site {
  settings!: Settings;
  private namedOrigins = new Set<string>();
  private readonly catalogue = new Catalogue();
  private readonly itemOrigins = new ItemPageOrigins(this.catalogue.works);
  private keptListings?: Promise<Listings>;
  private listingsVersion = "";
  private currentGate?: Gate;
  private dayOfGate?: number;

  private constructor(
    readonly store: Store,
    private readonly overrides?: Record<string, unknown>,
  ) {}

  static async open(store: Store, overrides?: Record<string, unknown>): Promise<Site> {
    const site = new Site(store, overrides);
    await site.refresh();
    return site;
  }

  readonly refresh = inTurn(async () => {
    if (!(await this.catalogue.follow(this.store))) return;
    const settings = await loadSettings(this.store, this.overrides);
    const sources = await listSources(this.store);
    this.namedOrigins = new Set([
      ...settings.allowedOrigins.map((address) => new URL(address).origin),
      ...sources.flatMap(({ url }) => originsOf(url)),
    ]);
    if (!isDeepStrictEqual(settings, this.settings)) this.settings = settings;
    // A merge changes whose entries they are, and makes a new edition.
    const listingsVersion = `${await venueEntriesVersion(this.store)} ${this.catalogue.edition}`;
    if (listingsVersion !== this.listingsVersion) this.keptListings = undefined;
    this.listingsVersion = listingsVersion;
  });

  /** The venue catalogue, read when it is first asked for after a change. */
  listings(): Promise<Listings> {
    return (this.keptListings ??= readListings(this.store).catch((error: unknown) => {
      this.keptListings = undefined;
      throw error;
    }));
  }

  /** For the console: those who may not be shown are found too. */
  async search(text: string, limit: number, kind?: EntityKind): Promise<EntityRecord[]> {
    await this.refresh();
    return searchEntities(this.store, text, limit, { kind, catalogue: this.catalogue });
  }

  /** Whether pages from this origin may call the API. */
  admits(origin: string): boolean {
    return this.namedOrigins.has(origin) || this.itemOrigins.has(origin);
  }

  /** Much is derived from a gate, so it is kept for as long as it holds. */
  get gate(): Gate {
    const { catalogue, settings, currentGate: kept } = this;
    const day = Math.floor(Date.now() / DAY_MS);
    if (kept?.edition === catalogue.edition && kept.settings === settings && day === this.dayOfGate)
      return kept;
    this.dayOfGate = day;
    return (this.currentGate = new Gate(catalogue, settings, dayOf(new Date(day * DAY_MS))));
  }
}
