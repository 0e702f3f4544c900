// A made-up encoder that knows the college's three fields, and a few words for them that no work uses.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transposed } from "../../src/math/dense.js";
import { Graph } from "../../src/math/onnx/graph.js";
import { Random } from "../../src/math/random.js";
import { WORKS } from "./college.js";
import { scratchFolder } from "./scratch.js";

export const WIDTH = 64;
const INNER = 128;
const ROWS = 1000;
const MARKS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"];
const SYNONYMS = {
  soil: "dirt farmland ploughing manure estrume lavoura colheita",
  star: "cosmos heavens comets nebulae",
  poem: "stanzas couplets odes bards",
};

export const FARMING = { title: "Ploughing manure, farmland dirt" };

const fieldsByWord = new Map();
for (const [field, [name, synonyms]] of Object.entries(SYNONYMS).entries()) {
  const titles = WORKS.filter(({ id }) => id.startsWith(name)).map(({ title }) => title);
  for (const word of [synonyms, ...titles].join(" ").toLowerCase().split(" "))
    if (word.length > 3) fieldsByWord.set(word, field);
}
const VOCABULARY = [...MARKS, ...fieldsByWord.keys()];

/** Each word points mostly towards its field, and passes through a widening and a narrowing layer. */
function graphOf(seed, outlier) {
  const random = new Random(seed);
  const noise = (size, spread) => Float32Array.from({ length: size }, () => spread * (random.next() - 0.5));
  const table = noise(ROWS * WIDTH, 0.2);
  VOCABULARY.forEach((word, id) => {
    if (MARKS.includes(word)) table.fill(0, id * WIDTH, (id + 1) * WIDTH)[id * WIDTH + 3 + id] = 0.1;
    else table[id * WIDTH + fieldsByWord.get(word)] = 1;
    table[(id + 1) * WIDTH - 1] = outlier;
  });
  // Nothing comes of the last dimension, but an outlier there leaves no precision for the others.
  const widen = noise(WIDTH * INNER, 1).fill(0, -INNER);
  const graph = new Graph("made-up encoder");
  const ids = graph.input("input_ids", "BigInt64Array", ["texts", "tokens"]);
  const words = graph.apply("Gather", [graph.constant("table", table, [ROWS, WIDTH]), ids]);
  const wide = graph.apply("MatMul", [words, graph.constant("widen", widen, [WIDTH, INNER])]);
  const narrow = graph.constant("narrow", transposed(widen, INNER), [INNER, WIDTH]);
  return graph.encode(graph.apply("MatMul", [wide, narrow]), "last_hidden_state", ["texts", "tokens", WIDTH]);
}

/** The contents of its files, by path. */
export function encoderFiles({ seed = 1, outlier = 0 } = {}) {
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: "Lowercase" },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", 2], sep: ["[SEP]", 3] },
    decoder: null,
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(VOCABULARY.map((word, id) => [word, id])),
    },
  };
  return {
    "onnx/model.onnx": graphOf(seed, outlier),
    "tokenizer.json": JSON.stringify(tokenizer),
    "sentence_bert_config.json": JSON.stringify({ max_seq_length: 24 }),
  };
}

export function encoderFolder(files = encoderFiles()) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
