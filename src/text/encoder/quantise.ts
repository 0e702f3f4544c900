// Rewrites a transformer's ONNX graph to compute in 8-bit integers. The quantised files that are published beside
// models are as quick, but stray further than a cosine of 0.99 from the original on short texts.
import protobuf from "protobufjs";
import { rounded, transposed } from "../../math/dense.js";

/** Nodes and constants stay as bytes, so that those which are not rewritten lose nothing. */
const SCHEMA = protobuf.parse(`
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; repeated bytes functions = 25; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph { repeated bytes nodes = 1; optional string name = 2; repeated bytes constants = 5; repeated bytes inputs = 11; repeated bytes outputs = 12; }
  message Node { repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5; optional string domain = 7; }
  message Attribute { optional string name = 1; optional int32 number = 3; optional int32 kind = 20; }
  message Tensor { repeated int32 shape = 1; optional int32 element = 2; optional string name = 8; optional bytes data = 9; }
`).root;
const ELEMENTS = { Float32Array: 1, Uint8Array: 2, Int8Array: 3 };
const NUMBER_ATTRIBUTE = 2;
/** The operators that ONNX Runtime adds to the standard's. */
const RUNTIME = "com.microsoft";
const BLOCK = 128;
const LEAST_TABLE_ROWS = 1000;

interface Model {
  graph: { nodes: Uint8Array[]; constants: Uint8Array[] };
  opsets: { domain: string; version: number }[];
}

interface Node {
  operator: string;
  inputs: string[];
  outputs: string[];
  attributes?: { name: string; number: number; kind: number }[];
  domain?: string;
}

interface Tensor {
  name: string;
  shape: number[];
  element: number;
  data: Uint8Array;
}

interface Matrix {
  name: string;
  height: number;
  width: number;
  values: Float32Array;
}

interface Replacement {
  nodes: Node[];
  constants: Tensor[];
}

export function quantise(onnx: Uint8Array): Uint8Array {
  const model = decode("Model", onnx) as Model;
  const tensors = model.graph.constants.map((bytes) => ({
    bytes,
    tensor: decode("Tensor", bytes) as Tensor,
  }));
  const byName = new Map(tensors.map(({ tensor }) => [tensor.name, tensor]));
  const constants = new Map(tensors.map(({ tensor, bytes }) => [tensor.name, bytes]));
  const used = new Set<string>();

  model.graph.nodes = model.graph.nodes.flatMap((bytes) => {
    const node = decode("Node", bytes) as Node;
    const replacement = replace(node, (input) => matrixOf(byName.get(node.inputs[input] ?? "")));
    for (const { inputs } of replacement?.nodes ?? [node]) for (const input of inputs) used.add(input);
    for (const tensor of replacement?.constants ?? []) constants.set(tensor.name, encode("Tensor", tensor));
    return replacement?.nodes.map((each) => encode("Node", each)) ?? [bytes];
  });
  model.graph.constants = [...constants].flatMap(([name, bytes]) => (used.has(name) ? [bytes] : []));
  if (!model.opsets.some(({ domain }) => domain === RUNTIME))
    model.opsets.push({ domain: RUNTIME, version: 1 });
  return encode("Model", model);
}

function replace(node: Node, constantAt: (input: number) => Matrix | undefined): Replacement | undefined {
  const weights = node.operator === "MatMul" ? constantAt(1) : undefined;
  if (weights) {
    const narrows = weights.height > weights.width && weights.height % BLOCK === 0;
    return (narrows ? productInBlocks : product)(node, weights);
  }
  const table = node.operator === "Gather" ? constantAt(0) : undefined;
  return table && table.height >= LEAST_TABLE_ROWS ? lookUp(node, table) : undefined;
}

/** Seven bits, because sums of full bytes overflow on processors without VNNI. */
function product({ inputs, outputs }: Node, weights: Matrix): Replacement {
  const { name, height, width } = weights;
  const { levels, scales } = rounded(transposed(weights.values, width), height, 63);
  const byRow = transposed(levels, height);
  const constants = [tensor(`${name}.columns`, byRow, [height, width]), tensor(`${name}.scales`, scales)];
  const operands = [inputs[0]!, ...constants.map((each) => each.name)];
  return {
    constants,
    nodes: [{ operator: "DynamicQuantizeMatMul", domain: RUNTIME, inputs: operands, outputs }],
  };
}

/** Slower, but scales each block of its input apart. A few huge values enter the layer that ends a feed-forward. */
function productInBlocks({ inputs, outputs }: Node, weights: Matrix): Replacement {
  const { name, height, width } = weights;
  const { levels, scales } = rounded(transposed(weights.values, width), BLOCK, 127);
  const unsigned = new Uint8Array(levels).map((level) => level + 128);
  const constants = [
    tensor(`${name}.blocks`, unsigned, [width, height / BLOCK, BLOCK]),
    tensor(`${name}.scales`, scales),
  ];
  const operands = [inputs[0]!, ...constants.map((each) => each.name)];
  const attributes = numbers({ K: height, N: width, bits: 8, block_size: BLOCK, accuracy_level: 4 });
  return {
    constants,
    nodes: [{ operator: "MatMulNBits", domain: RUNTIME, inputs: operands, outputs, attributes }],
  };
}

/** No quicker, but the table of a multilingual vocabulary is most of the model's memory. */
function lookUp({ inputs, outputs }: Node, { name, height, width, values }: Matrix): Replacement {
  const { levels, scales } = rounded(values, width, 127);
  const rows = tensor(`${name}.rows`, levels, [height, width]);
  const factors = tensor(`${name}.factors`, scales, [height, 1]);
  const step = (label: string): string => `${outputs[0]!}.${label}`;
  const toFloat = numbers({ to: ELEMENTS.Float32Array });
  return {
    constants: [rows, factors],
    nodes: [
      { operator: "Gather", inputs: [rows.name, inputs[1]!], outputs: [step("levels")] },
      { operator: "Gather", inputs: [factors.name, inputs[1]!], outputs: [step("factors")] },
      { operator: "Cast", inputs: [step("levels")], outputs: [step("floats")], attributes: toFloat },
      { operator: "Mul", inputs: [step("floats"), step("factors")], outputs },
    ],
  };
}

function matrixOf(tensor: Tensor | undefined): Matrix | undefined {
  if (tensor?.element !== ELEMENTS.Float32Array || tensor.shape.length !== 2 || !tensor.data.length)
    return undefined;
  const [height, width] = tensor.shape as [number, number];
  return { name: tensor.name, height, width, values: new Float32Array(new Uint8Array(tensor.data).buffer) };
}

function tensor(
  name: string,
  values: Float32Array | Int8Array | Uint8Array,
  shape = [values.length],
): Tensor {
  return { name, shape, element: ELEMENTS[values[Symbol.toStringTag]], data: new Uint8Array(values.buffer) };
}

function numbers(attributes: Record<string, number>): Node["attributes"] {
  return Object.entries(attributes).map(([name, number]) => ({ name, number, kind: NUMBER_ATTRIBUTE }));
}

function decode(type: string, bytes: Uint8Array): object {
  return SCHEMA.lookupType(type).decode(bytes);
}

function encode(type: string, message: object): Uint8Array {
  return SCHEMA.lookupType(type).encode(message).finish();
}
