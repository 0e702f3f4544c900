import type { Warn } from "../../bundles/bundles.js";
import { messageOf } from "../../common/errors.js";
import { Encoder, needsDownload } from "../../text/encoder/encoder.js";

const RETRY_MS = 600_000;

interface Attempt {
  purpose: string;
  opening: Promise<Encoder | undefined>;
  /** Answers wait for an encoder to be read from disk, but not for one to be downloaded. */
  isDownloading: boolean;
  retryAt: number;
  abandon: AbortController;
}

/** The encoder that a process embeds queries with. Whatever goes wrong with it, answers go on without. */
export class QueryEncoder {
  private attempt?: Attempt;
  private retired: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly dataFolder: string,
    private readonly warn: Warn,
  ) {}

  /** `wanted` holds the fingerprints that the models were trained with. Without a name or any of those, it is off. */
  async current(name: string, wanted: string[]): Promise<Encoder | undefined> {
    const purpose = name && wanted.length > 0 ? JSON.stringify([name, wanted]) : undefined;
    if (this.attempt?.purpose !== purpose || Date.now() > (this.attempt?.retryAt ?? Infinity)) {
      void this.close();
      if (purpose) this.attempt = this.begin(name, purpose);
    }
    return this.attempt?.isDownloading ? undefined : this.attempt?.opening;
  }

  async close(): Promise<void> {
    this.attempt?.abandon.abort();
    this.retired = Promise.allSettled([
      this.retired,
      this.attempt?.opening.then((encoder) => encoder?.close()),
    ]);
    this.attempt = undefined;
    await this.retired;
  }

  private begin(name: string, purpose: string): Attempt {
    const abandon = new AbortController();
    const isDownloading = needsDownload(name, this.dataFolder);
    const opening = Encoder.open(name, this.dataFolder, { signal: abandon.signal })
      .catch((error: unknown) => {
        attempt.retryAt = Date.now() + RETRY_MS;
        if (!abandon.signal.aborted)
          this.warn(`${messageOf(error)} Until then, suggestions go by words alone.`);
        return undefined;
      })
      .finally(() => (attempt.isDownloading = false));
    const attempt: Attempt = { purpose, opening, isDownloading, retryAt: Infinity, abandon };
    return attempt;
  }
}
