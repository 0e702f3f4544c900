import { count } from "../../words.js";
import { quoted } from "./entry.js";

const MOST_LISTED = 20;
const MOST_UNKNOWN_LISTED = 40;

/** What there is to say about one file, in a bounded number of lines however large the file. */
export class FileReport {
  entries = 0;
  rejected = 0;
  private readonly warnings: string[] = [];
  private readonly rejections: string[] = [];
  private readonly unknown = new Set<string>();
  private readonly leftOut = new Map<string, number>();

  constructor(
    readonly name: string,
    private readonly holds = { items: "works", format: "the work format" },
  ) {}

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
    if (this.entries === 0) warnings.push(`it holds no ${this.holds.items}`);
    if (this.unknown.size > 0) {
      const names = [...this.unknown].map((name, at) =>
        at < MOST_UNKNOWN_LISTED ? quoted(name) : "and more",
      );
      warnings.push(`left out what is not in ${this.holds.format}: ${names.join(", ")}`);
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
