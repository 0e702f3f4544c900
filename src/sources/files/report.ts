import { ScholarmatchError } from "../../common/errors.js";
import { count } from "../../common/words.js";
import { quoted } from "./entry.js";
import type { ImportOptions } from "./importer.js";

const MOST_LISTED = 20;
const MOST_UNKNOWN_LISTED = 40;
const PROGRESS_EVERY = 5000;

/** Some rows were rejected, so nothing was imported. */
export class RejectedRowsError extends ScholarmatchError {
  override readonly name = "RejectedRowsError";

  constructor(
    rejected: number,
    readonly messages: string[],
  ) {
    super(
      `Nothing was imported because of ${count(rejected, "rejected row")}; make the corrections, or choose to skip invalid rows (--skip-invalid) to import the rest.`,
    );
  }
}

/** The reports on all the files of one import, which succeeds or fails as a whole. */
export class FileReports {
  private readonly reports: FileReport[] = [];

  /** `items` completes "it holds no ...", and `format` "what is not in ...". */
  constructor(
    readonly options: ImportOptions,
    readonly items: string,
    readonly format = `the format for ${items}`,
  ) {}

  get rejected(): number {
    return this.reports.reduce((sum, report) => sum + report.rejected, 0);
  }

  get failed(): boolean {
    return this.rejected > 0 && !this.options.skipInvalid;
  }

  /** `position` is the file's among those named, which need not be read in that order. */
  begin(name: string, position = this.reports.length): FileReport {
    return (this.reports[position] = new FileReport(name, this));
  }

  messages(): string[] {
    return this.reports.flatMap((report) => report.messages());
  }

  throwIfFailed(): void {
    if (this.failed) throw new RejectedRowsError(this.rejected, this.messages());
  }
}

/** What there is to say about one file, in a bounded number of lines however large the file. */
export class FileReport {
  rejected = 0;
  private entries = 0;
  private readonly warnings: string[] = [];
  private readonly rejections: string[] = [];
  private readonly unknown = new Set<string>();
  private readonly leftOut = new Map<string, number>();

  constructor(
    readonly name: string,
    private readonly whole: FileReports,
  ) {}

  noteEntry(): void {
    if (++this.entries % PROGRESS_EVERY === 0) this.whole.options.onProgress?.(this.name, this.entries);
  }

  warn(warning: string): void {
    if (this.warnings.length < MOST_LISTED) this.warnings.push(warning);
    else this.warnings[MOST_LISTED] = "there are more warnings than these";
  }

  reject(place: string, problem: string): void {
    if (++this.rejected <= MOST_LISTED) this.rejections.push(`${this.name}, ${place}: ${problem}.`);
  }

  noteUnknown(field: string): void {
    if (this.unknown.size <= MOST_UNKNOWN_LISTED) this.unknown.add(field);
  }

  leaveOut(because: string): void {
    this.leftOut.set(because, (this.leftOut.get(because) ?? 0) + 1);
  }

  /** The warnings, and then the rejected rows. */
  messages(): string[] {
    const warnings = [...this.warnings];
    if (this.entries === 0) warnings.push(`it holds no ${this.whole.items}`);
    if (this.unknown.size > 0) {
      const names = [...this.unknown].map((name, at) =>
        at < MOST_UNKNOWN_LISTED ? quoted(name) : "and more",
      );
      warnings.push(`left out what is not in ${this.whole.format}: ${names.join(", ")}`);
    }
    for (const [because, amount] of this.leftOut)
      warnings.push(`left out ${count(amount, "record")} ${because}`);

    const unlisted = this.rejected - this.rejections.length;
    return [
      ...warnings.map((warning) => `${this.name}: ${warning}.`),
      ...this.rejections,
      ...(unlisted > 0 ? [`${this.name}: ${count(unlisted, "more rejected row")}.`] : []),
    ];
  }
}
