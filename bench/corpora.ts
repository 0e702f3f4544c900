import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { packagePath } from "../src/common/package.js";
import { viewCorpus, type CorpusView } from "../src/corpus/view.js";
import type { Work } from "../src/corpus/work.js";
import { openStore } from "../src/store/store.js";
import { PYTHON, run, SCHOLARMATCH, scratchFolder } from "./processes.js";

const corpusPath = (name: string): string => packagePath(`../shared/data/${name}.jsonl.gz`);

export function parseLines<T>(lines: string): T[] {
  return lines.split("\n").flatMap((line) => (line ? (JSON.parse(line) as T) : []));
}

export function readCorpus(name: string): Work[] {
  return parseLines(gunzipSync(readFileSync(corpusPath(name))).toString());
}

export function writeLines(rows: object[]): string {
  const file = join(scratchFolder(), "lines.jsonl");
  writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  return file;
}

/** A new data folder with these works in it. */
export async function imported(works: Work[]): Promise<string> {
  const data = scratchFolder();
  await run([...SCHOLARMATCH, "import", writeLines(works), "--data", data]);
  return data;
}

export async function viewOf(works: Work[]): Promise<CorpusView> {
  return viewCorpus(await openStore(await imported(works)), () => true);
}

/** What the evaluation kit prints, with the peak memory of the training and of the answering. */
export type Measured = Record<"mrr" | "top3" | "ndcg10" | "import_s" | "train_s" | "answer_s", number> &
  Record<"trainMegabytes" | "answerMegabytes", number>;

type Split = [task: string, corpus: string, year: number];

function measure([task, corpus, year]: Split, ...args: string[]): ReturnType<typeof run> {
  const script = packagePath("../shared/yardstick/measure.py");
  return run([...PYTHON, script, task, corpusPath(corpus), "--year", `${year}`, ...args]);
}

export async function measureProduct(split: Split, method: string): Promise<Measured> {
  const peaks = join(scratchFolder(), "peaks");
  const command = ["time", "-a", "-f", "%M", "-o", peaks, ...SCHOLARMATCH].map((word) =>
    JSON.stringify(word),
  );
  const { stdout } = await measure(split, "--product", command.join(" "), "--method", method);
  const [, training, answering] = parseLines<number>(readFileSync(peaks, "utf8"));
  return {
    ...parseLines<Measured>(stdout).at(-1)!,
    trainMegabytes: training! / 1024,
    answerMegabytes: answering! / 1024,
  };
}

/** A peer runs inside the kit's process, so its peak includes the corpus. */
export async function measurePeer(split: Split, name: string): Promise<Measured> {
  const { stdout, megabytes } = await measure(split, "--peers", name);
  return { ...parseLines<Measured>(stdout).at(-1)!, trainMegabytes: megabytes, answerMegabytes: megabytes };
}
