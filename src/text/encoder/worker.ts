// The thread that an Encoder runs on.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Piscina } from "piscina";
import { dot } from "../../math/dense.js";
import type { EncoderFiles } from "./files.js";
import { quantise } from "./quantise.js";
import { openEncoderSession, openTokenizer, type EncoderSession, type Tokenise } from "./session.js";

export interface Assignment extends EncoderFiles {
  /** Where the graph that is run is kept: the quantised one if its accuracy holds, or else the original. */
  prepared: string;
}

const LEAST_AGREEMENT = 0.99;
const PROBES = [
  "Sleep and school results among adolescents",
  "A sparse solver for large systems of linear equations",
  "Trade, credit and the household in early modern ports. We follow three merchant families through their ledgers and letters, and ask how widows kept a firm alive when its partners were at sea.",
  "Soil bacteria after wildfire. Samples from forty burned and unburned plots were sequenced over five years; diversity recovered within three, but nitrogen fixation did not.",
  "Gestão da água em cidades de médio porte: um estudo de caso",
];

const assignment = Piscina.workerData as Assignment;
let session: Promise<EncoderSession> | undefined;

export default async function embed(texts: string[]): Promise<Float32Array[]> {
  return (await (session ??= open())).embed(texts);
}

async function open(): Promise<EncoderSession> {
  const { graph, prepared, poolsFirst } = assignment;
  const tokenise = await openTokenizer(assignment);
  if (!existsSync(prepared)) {
    const draft = `${prepared}.draft-${randomUUID()}`;
    const chosen = await quickestFaithful(await readFile(graph), tokenise);
    await mkdir(dirname(prepared), { recursive: true });
    await writeFile(draft, chosen, { flush: true });
    await rename(draft, prepared);
  }
  return openEncoderSession(await readFile(prepared), tokenise, poolsFirst);
}

async function quickestFaithful(original: Uint8Array, tokenise: Tokenise): Promise<Uint8Array> {
  const probe = async (graph: Uint8Array): Promise<Float32Array[]> => {
    const trial = await openEncoderSession(graph, tokenise, assignment.poolsFirst);
    return trial.embed(PROBES).finally(() => trial.close());
  };
  const expected = await probe(original);
  const quantised = quantise(original);
  // The rewriting knows the usual exports. What it makes of an unusual one may not even load.
  const found = await probe(quantised).catch(() => undefined);
  return found?.every((vector, at) => dot(vector, expected[at]!) > LEAST_AGREEMENT) ? quantised : original;
}
