import { attributesOf, ELEMENTS, encode, tensorOf, type Numbers } from "./format.js";

const IR_VERSION = 8;
const OPSET = 16;

type Element = keyof typeof ELEMENTS;
/** A name stands for a size that varies from one run to the next. */
type Shape = (number | string)[];

/** An ONNX graph under construction. Each step returns the name of the value that it makes. */
export class Graph {
  private readonly nodes: Uint8Array[] = [];
  private readonly constants: Uint8Array[] = [];
  private readonly inputs: Uint8Array[] = [];

  constructor(private readonly name: string) {}

  input(name: string, element: Element, shape: Shape): string {
    this.inputs.push(port(name, element, shape));
    return name;
  }

  constant(name: string, numbers: Numbers, shape?: number[]): string {
    this.constants.push(encode("Tensor", tensorOf(name, numbers, shape)));
    return name;
  }

  apply(operator: string, inputs: string[], attributes: Record<string, string | number> = {}): string {
    const output = `${operator}_${this.nodes.length}`;
    this.nodes.push(
      encode("Node", { operator, inputs, outputs: [output], attributes: attributesOf(attributes) }),
    );
    return output;
  }

  reshape(value: string, shape: number[]): string {
    return this.apply("Reshape", [
      value,
      this.constant(`shape_${this.nodes.length}`, BigInt64Array.from(shape, BigInt)),
    ]);
  }

  /** The bytes of an .onnx file whose one output is `value`. */
  encode(value: string, output: string, shape: Shape): Uint8Array {
    const { name, inputs, constants } = this;
    const nodes = [
      ...this.nodes,
      encode("Node", { operator: "Identity", inputs: [value], outputs: [output] }),
    ];
    const graph = { name, inputs, constants, nodes, outputs: [port(output, "Float32Array", shape)] };
    return encode("Model", {
      irVersion: IR_VERSION,
      producer: "scholarmatch",
      opsets: [{ version: OPSET }],
      graph,
    });
  }
}

function port(name: string, element: Element, shape: Shape): Uint8Array {
  const dimensions = shape.map((size) => (typeof size === "string" ? { name: size } : { size }));
  return encode("Port", { name, type: { tensor: { element: ELEMENTS[element], shape: { dimensions } } } });
}
