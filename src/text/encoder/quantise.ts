// Rewrites a transformer's ONNX graph to compute in 8-bit integers. The quantised files that are published beside
// models are as quick, but stray further than a cosine of 0.99 from the original on short texts.
import { rounded, transposed } from "../../math/dense.js";
import {
  attributesOf,
  decode,
  ELEMENTS,
  encode,
  tensorOf,
  type Node,
  type Tensor,
} from "../../math/onnx/format.js";

/** The operators that ONNX Runtime adds to the standard's. */
const RUNTIME = "com.microsoft";
const BLOCK = 128;
const LEAST_TABLE_ROWS = 1000;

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
  const model = decode("Model", onnx);
  const tensors = model.graph.constants.map((bytes) => ({
    bytes,
    tensor: decode("Tensor", bytes),
  }));
  const byName = new Map(tensors.map(({ tensor }) => [tensor.name, tensor]));
  const constants = new Map(tensors.map(({ tensor, bytes }) => [tensor.name, bytes]));
  const used = new Set<string>();

  model.graph.nodes = model.graph.nodes.flatMap((bytes) => {
    const node = decode("Node", bytes);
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
  const constants = [tensorOf(`${name}.columns`, byRow, [height, width]), tensorOf(`${name}.scales`, scales)];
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
    tensorOf(`${name}.blocks`, unsigned, [width, height / BLOCK, BLOCK]),
    tensorOf(`${name}.scales`, scales),
  ];
  const operands = [inputs[0]!, ...constants.map((each) => each.name)];
  const attributes = attributesOf({ K: height, N: width, bits: 8, block_size: BLOCK, accuracy_level: 4 });
  return {
    constants,
    nodes: [{ operator: "MatMulNBits", domain: RUNTIME, inputs: operands, outputs, attributes }],
  };
}

/** No quicker, but the table of a multilingual vocabulary is most of the model's memory. */
function lookUp({ inputs, outputs }: Node, { name, height, width, values }: Matrix): Replacement {
  const { levels, scales } = rounded(values, width, 127);
  const rows = tensorOf(`${name}.rows`, levels, [height, width]);
  const factors = tensorOf(`${name}.factors`, scales, [height, 1]);
  const step = (label: string): string => `${outputs[0]!}.${label}`;
  const toFloat = attributesOf({ to: ELEMENTS.Float32Array });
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
