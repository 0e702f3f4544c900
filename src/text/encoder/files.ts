// An encoder's files, as sentence-transformers and Optimum lay them out.
import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ScholarmatchError } from "../../common/errors.js";

export const GRAPHS = ["onnx/model.onnx", "model.onnx"];
export const TOKENIZER = "tokenizer.json";
export const SETTINGS = {
  tokenizer: "tokenizer_config.json",
  sentences: "sentence_bert_config.json",
  pooling: "1_Pooling/config.json",
};

/** Time grows faster than length, and an abstract has said what it is about by then. */
const MOST_TOKENS = 256;

export interface EncoderFiles {
  graph: string;
  tokenizer: string;
  tokenizerSettings: object;
  mostTokens: number;
  /** Whether a text is summed up by its first token rather than by the mean of all. */
  poolsFirst: boolean;
  /** Differs between any two encoders whose embeddings do. */
  fingerprint: string;
}

export async function readEncoderFiles(folder: string): Promise<EncoderFiles> {
  const graph = GRAPHS.map((path) => join(folder, path)).find((path) => existsSync(path));
  const tokenizer = join(folder, TOKENIZER);
  if (!graph || !existsSync(tokenizer)) {
    const lack = existsSync(folder)
      ? `holds no ${graph ? TOKENIZER : GRAPHS.join(" or ")}`
      : "does not exist";
    throw new ScholarmatchError(
      `The folder ${folder} ${lack}; set encoder.model to a sentence encoder in ONNX form.`,
    );
  }
  const settings = async <Fields>(path: string): Promise<Partial<Fields>> =>
    existsSync(join(folder, path))
      ? (JSON.parse(await readFile(join(folder, path), "utf8")) as Fields & object)
      : {};
  const tokenizerSettings = await settings<{ model_max_length: number }>(SETTINGS.tokenizer);
  const sentences = await settings<{ max_seq_length: number }>(SETTINGS.sentences);
  const pooling = await settings<{ pooling_mode_cls_token: boolean }>(SETTINGS.pooling);
  const mostTokens = Math.min(
    MOST_TOKENS,
    sentences.max_seq_length ?? tokenizerSettings.model_max_length ?? Infinity,
  );
  const poolsFirst = pooling.pooling_mode_cls_token === true;

  const digest = createHash("sha256").update(JSON.stringify([mostTokens, poolsFirst]));
  for (const path of [graph, tokenizer]) {
    for await (const chunk of createReadStream(path)) digest.update(chunk as Buffer);
  }
  return {
    graph,
    tokenizer,
    tokenizerSettings,
    mostTokens,
    poolsFirst,
    fingerprint: digest.digest("hex").slice(0, 16),
  };
}
