// Dense matrix products by ONNX Runtime, whose kernels are some thirty times as quick as a loop.
import type * as Onnx from "onnxruntime-web";
import { rounded } from "../dense.js";
import { ELEMENTS } from "./format.js";
import { Graph } from "./graph.js";
import { openSession } from "./runtime.js";

/** A vector is rounded to seven bits around this, because sums of full bytes overflow on processors without VNNI. */
const MIDDLE = 64;

/** Matrix rows of one byte a value: a quarter of the memory, which is what limits the speed of a search. */
export type ByteRows = {
  /** Turned round, with a row for each dimension, as the quickest kernel wants it. */
  levels: Int8Array;
  /** What each row's levels are multiplied by. */
  scales: Float32Array;
};

type Operand = [type: "float32" | "uint8" | "int8", values: Onnx.Tensor.DataType, shape: number[]];

/** The sessions hold no data, so one of each serves the whole process. */
function operation(
  build: (graph: Graph) => string,
): (operands: Record<string, Operand>) => Promise<Float32Array> {
  let opened: ReturnType<typeof openSession> | undefined;
  const open = (graph: Graph): ReturnType<typeof openSession> =>
    openSession(graph.encode(build(graph), "product", ["height", "width"]));
  return async (operands) => {
    const { session, Tensor } = await (opened ??= open(new Graph("product")));
    const feeds = Object.entries(operands).map(([name, operand]) => [name, new Tensor(...operand)] as const);
    return (await session.run(Object.fromEntries(feeds))).product!.data as Float32Array;
  };
}

const floatProduct = operation((graph) =>
  graph.apply("MatMul", [
    graph.input("left", "Float32Array", ["height", "inner"]),
    graph.input("right", "Float32Array", ["inner", "width"]),
  ]),
);

const byteProduct = operation((graph) => {
  const sums = graph.apply("MatMulInteger", [
    graph.input("left", "Uint8Array", ["height", "inner"]),
    graph.input("right", "Int8Array", ["inner", "width"]),
    graph.constant("middle", Uint8Array.of(MIDDLE), []),
  ]);
  const floats = graph.apply("Cast", [sums], { to: ELEMENTS.Float32Array });
  const scaled = graph.apply("Mul", [floats, graph.input("scales", "Float32Array", ["width"])]);
  return graph.apply("Mul", [scaled, graph.input("scale", "Float32Array", [1])]);
});

/** `inner` is the width of the left matrix and the height of the right. */
export function product(left: Float32Array, right: Float32Array, inner: number): Promise<Float32Array> {
  return floatProduct({
    left: ["float32", left, [left.length / inner, inner]],
    right: ["float32", right, [inner, right.length / inner]],
  });
}

/** The dot product of the vector with each row, to about three places for vectors of unit length. */
export function dotByteRows({ levels, scales }: ByteRows, vector: Float32Array): Promise<Float32Array> {
  const own = rounded(vector, vector.length, MIDDLE - 1);
  return byteProduct({
    left: ["uint8", new Uint8Array(own.levels).map((level) => level + MIDDLE), [1, vector.length]],
    right: ["int8", levels, [vector.length, scales.length]],
    scales: ["float32", scales, [scales.length]],
    scale: ["float32", own.scales, [1]],
  });
}
