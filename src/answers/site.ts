import { Catalogue } from "../corpus/catalogue.js";
import { Gate } from "../policy/gate.js";
import type { Settings } from "../settings/manifest.js";
import { loadSettings } from "../settings/settings.js";
import { listSources } from "../store/sources.js";
import type { Store } from "../store/store.js";
import { inTurn } from "./in-turn.js";

/** The store as answering needs it, held in memory. Other processes' changes arrive with `refresh`. */
export class Site {
  settings!: Settings;
  /** The origins whose pages may call the API. */
  origins!: Set<string>;
  private readonly catalogue = new Catalogue();
  private currentGate?: Gate;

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
    const addresses = [...settings.allowedOrigins, ...(await listSources(this.store)).map(({ url }) => url)];
    this.origins = new Set(addresses.map((address) => new URL(address).origin));
    this.settings = settings;
    this.currentGate = undefined;
  });

  get gate(): Gate {
    const today = new Date().toISOString().slice(0, 10);
    if (this.currentGate?.today !== today) this.currentGate = new Gate(this.catalogue, this.settings, today);
    return this.currentGate;
  }
}
