import type { Perceptron } from "../perceptron.js";
import type { DenseClassifier } from "../softmax-regression.js";
import { heightOf, type SparseMatrix } from "../sparse.js";
import { Graph } from "./graph.js";

// These graphs take a sparse vector, as `indices` and `values`, and give `scores`, which sum to one.
// They gather only the rows that the vector names, so an answer's cost does not grow with the vocabulary.

export function denseClassifierGraph({ features, weights, bias }: DenseClassifier): Uint8Array {
  const graph = new Graph("dense classifier");
  const { indices, values } = sparseInput(graph);
  const rows = graph.apply("Gather", [graph.constant("weights", weights, [features, bias.length]), indices]);
  const logits = graph.apply("Add", [graph.apply("MatMul", [values, rows]), graph.constant("bias", bias)]);
  return graph.encode(graph.apply("Softmax", [logits]), "scores", [bias.length]);
}

export function perceptronGraph({ input, hiddenBias, output, outputBias }: Perceptron): Uint8Array {
  const graph = new Graph("perceptron");
  const { indices, values } = sparseInput(graph);
  const [units, classes] = [hiddenBias.length, outputBias.length];
  const rows = graph.apply("Gather", [
    graph.constant("input", input, [input.length / units, units]),
    indices,
  ]);
  const sums = graph.apply("Add", [
    graph.apply("MatMul", [values, rows]),
    graph.constant("hiddenBias", hiddenBias),
  ]);
  const votes = graph.apply("MatMul", [
    graph.constant("output", output, [classes, units]),
    graph.apply("Relu", [sums]),
  ]);
  const logits = graph.apply("Add", [votes, graph.constant("outputBias", outputBias)]);
  return graph.encode(graph.apply("Softmax", [logits]), "scores", [classes]);
}

/** For weights with a row for each feature, of which few classes have an entry. */
export function sparseClassifierGraph(
  weights: SparseMatrix,
  bias = new Float32Array(weights.width),
): Uint8Array {
  const graph = new Graph("sparse classifier");
  const { indices, values } = sparseInput(graph);
  const { starts, width } = weights;
  const lookUp = (name: string, table: Int32Array | Float32Array, at: string): string =>
    graph.apply("Gather", [graph.constant(name, table), at]);

  // ONNX has no ragged tensors: every row is read as far as the longest, and what lies past its end counts zero.
  let longest = 1;
  for (let row = 0; row < heightOf(weights); row++)
    longest = Math.max(longest, starts[row + 1]! - starts[row]!);
  const rows = graph.reshape(indices, [-1, 1]);
  const steps = graph.constant(
    "steps",
    Int32Array.from({ length: longest }, (_, step) => step),
  );
  const cells = graph.apply("Add", [lookUp("starts", starts.subarray(0, -1), rows), steps]);
  const inRow = graph.apply("Less", [cells, lookUp("ends", starts.subarray(1), rows)]);
  const entries = graph.apply("Where", [inRow, cells, graph.constant("first", Int32Array.of(0))]);
  const factors = graph.apply("Where", [
    inRow,
    graph.reshape(values, [-1, 1]),
    graph.constant("zero", Float32Array.of(0)),
  ]);

  const classes = graph.reshape(lookUp("classes", weights.indices, entries), [-1]);
  const votes = graph.reshape(
    graph.apply("Mul", [lookUp("weights", weights.values, entries), factors]),
    [-1],
  );
  const logits = graph.apply("ScatterElements", [graph.constant("bias", bias), classes, votes], {
    reduction: "add",
  });
  return graph.encode(graph.apply("Softmax", [logits]), "scores", [width]);
}

function sparseInput(graph: Graph): { indices: string; values: string } {
  return {
    indices: graph.input("indices", "Int32Array", ["entries"]),
    values: graph.input("values", "Float32Array", ["entries"]),
  };
}
