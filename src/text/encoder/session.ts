import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { addTo } from "../../math/dense.js";
import { openSession } from "../../math/onnx/runtime.js";
import { normalise } from "../../math/sparse.js";
import type { EncoderFiles } from "./files.js";

/** Larger batches outgrow the processor's cache, and are slower. */
const TOKENS_PER_BATCH = 256;
/** What lies beyond this many characters for each token would be cut off anyway. */
const LONGEST_TOKEN = 12;

export interface EncoderSession {
  /** A vector of unit length for each text. */
  embed(texts: string[]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** The library's own declarations do not resolve under Node's rules for modules. */
const Library = Tokenizer as new (
  definition: object,
  settings: object,
) => { encode(text: string): { ids: number[] } };

export type Tokenise = (text: string) => number[];

export async function openTokenizer({
  tokenizer,
  tokenizerSettings,
  mostTokens,
}: EncoderFiles): Promise<Tokenise> {
  const library = new Library(JSON.parse(await readFile(tokenizer, "utf8")) as object, tokenizerSettings);
  return (text) => {
    const { ids } = library.encode(text.slice(0, mostTokens * LONGEST_TOKEN));
    // The last token marks the end of the text.
    return ids.length > mostTokens ? [...ids.slice(0, mostTokens - 1), ids.at(-1)!] : ids;
  };
}

/** Runs an encoder on the calling thread, which it holds up. */
export async function openEncoderSession(
  graph: Uint8Array,
  tokenise: Tokenise,
  poolsFirst: boolean,
): Promise<EncoderSession> {
  const { session, Tensor } = await openSession(graph);
  const output = session.outputNames.find((name) => name === "sentence_embedding") ?? session.outputNames[0]!;

  async function embedBatch(batch: number[][]): Promise<Float32Array[]> {
    const longest = batch.at(-1)!.length;
    const inputs = paddedInputs(batch, longest);
    const feeds = Object.entries(inputs)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, values]) => [name, new Tensor("int64", values, [batch.length, longest])] as const);
    const { data, dims } = (await session.run(Object.fromEntries(feeds), [output]))[output]!;
    const [states, width] = [data as Float32Array, dims.at(-1)!];
    const isPooled = dims.length === 2;
    return batch.map((ids, text) => {
      const sum = new Float32Array(width);
      const first = isPooled ? text : text * longest;
      const tokens = isPooled || poolsFirst ? 1 : ids.length;
      for (let at = first; at < first + tokens; at++)
        addTo(sum, states.subarray(at * width, (at + 1) * width));
      normalise(sum);
      return sum;
    });
  }

  return {
    async embed(texts) {
      const tokens = texts.map(tokenise);
      const vectors = new Array<Float32Array>(texts.length);
      for (const batch of batchesByLength(tokens.map((ids) => ids.length))) {
        const embedded = await embedBatch(batch.map((text) => tokens[text]!));
        batch.forEach((text, at) => (vectors[text] = embedded[at]!));
      }
      return vectors;
    },
    close: () => session.release(),
  };
}

/** The places of texts of like length, shortest first, so that little time goes on padding. */
export function batchesByLength(lengths: number[]): number[][] {
  const batches: number[][] = [];
  for (const text of [...lengths.keys()].sort((a, b) => lengths[a]! - lengths[b]!)) {
    const last = batches.at(-1);
    if (last && (last.length + 1) * lengths[text]! <= TOKENS_PER_BATCH) last.push(text);
    else batches.push([text]);
  }
  return batches;
}

function paddedInputs(batch: number[][], longest: number): Record<string, BigInt64Array> {
  const blank = (): BigInt64Array => new BigInt64Array(batch.length * longest);
  const inputs = { input_ids: blank(), attention_mask: blank(), token_type_ids: blank() };
  batch.forEach((ids, text) => {
    inputs.input_ids.set(ids.map(BigInt), text * longest);
    inputs.attention_mask.fill(1n, text * longest, text * longest + ids.length);
  });
  return inputs;
}
