import { Presets, SingleBar } from "cli-progress";
import { tell } from "./output.js";

const LINE_EVERY_MS = 10_000;

/** Shows how far a long job has come: as a bar in a terminal, and otherwise as a plain line now and then. */
export class Progress {
  #bar?: SingleBar;
  #label?: string;
  #lastLine = 0;

  /** `unit` is what is counted, in the plural. */
  constructor(private readonly unit: string) {}

  /** A new label begins a new bar. A total that is missing or has been passed is not shown. */
  update(label: string, done: number, total?: number): void {
    const known = total !== undefined && total >= done && total > 0;
    const amount = `${done.toLocaleString("en")}${known ? ` of ${total.toLocaleString("en")}` : ""} ${this.unit}`;
    if (label !== this.#label) this.stop();
    this.#label = label;

    if (process.stderr.isTTY) {
      this.#bar ??= startBar();
      this.#bar.setTotal(known ? total : 0);
      this.#bar.update(done, { text: `${amount}  ${label.replace(/\p{Cc}/gu, " ")}` });
    } else if (Date.now() - this.#lastLine >= LINE_EVERY_MS) {
      this.#lastLine = Date.now();
      tell(`${label}: ${amount}`);
    }
  }

  /** Writes a line that the bar will not overwrite. */
  tell(message: string): void {
    this.#clear();
    tell(message);
  }

  stop(): void {
    this.#clear();
    this.#lastLine = 0;
  }

  #clear(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}

function startBar(): SingleBar {
  const { barCompleteChar, barIncompleteChar } = Presets.shades_classic;
  const bar = new SingleBar({
    clearOnComplete: true,
    // Cuts a long line, instead of switching off the terminal's wrapping, which a kill would leave off.
    linewrap: true,
    format: (_, { total, progress }, { text = "" }: { text?: string }) => {
      if (total === 0) return text;
      const drawn = barCompleteChar.repeat(Math.round(progress * 24)).padEnd(24, barIncompleteChar);
      return `${drawn} ${Math.floor(progress * 100)}%  ${text}`;
    },
  });
  bar.start(0, 0);
  return bar;
}
