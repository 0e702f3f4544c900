// Embeds the first works of a file on one thread, and saves them for peers/sentence-encoder.py to compare with.
//   npx tsx bench/encoder.ts WORKS.jsonl MODEL OUTPUT.json [WORKS]
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Encoder } from "../src/text/encoder/encoder.js";
import { encoderTexts } from "../src/text/encoder/texts.js";

const [file, model, output, works = "300"] = process.argv.slice(2);
const lines = (await readFile(file, "utf8")).trim().split("\n").slice(0, Number(works));
const texts = lines.flatMap((line) => encoderTexts(JSON.parse(line)));
const folder = await mkdtemp(join(tmpdir(), "encoder-"));
const encoder = await Encoder.open(model, folder);

const before = process.cpuUsage();
const vectors = await encoder.embed(texts);
const { user, system } = process.cpuUsage(before);
const seconds = (user + system) / 1e6;

console.log(`${(texts.length / seconds).toFixed(1)} texts a second of CPU time`);
await writeFile(output, JSON.stringify({ texts, seconds, vectors: vectors.map((vector) => [...vector]) }));
await encoder.close();
await rm(folder, { recursive: true });
