import protobuf from "protobufjs";

/** The part of the ONNX file format that our graphs use. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional string producer = 2; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional int64 version = 2; }
  message Graph { repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5; repeated Port inputs = 11; repeated Port outputs = 12; }
  message Node { repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5; }
  message Attribute { optional string name = 1; optional bytes text = 4; optional int32 kind = 20; }
  message Tensor { repeated int64 shape = 1; optional int32 element = 2; optional string name = 8; optional bytes data = 9; }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dimensions = 1; }
  message Dimension { optional int64 size = 1; optional string name = 2; }
`;
const IR_VERSION = 8;
const OPSET = 16;
const TEXT_ATTRIBUTE = 3;
const ELEMENTS = { Float32Array: 1, Int32Array: 6, BigInt64Array: 7 };

type Element = keyof typeof ELEMENTS;
/** A name stands for a size that varies from one run to the next. */
type Shape = (number | string)[];

/** An ONNX graph under construction. Each step returns the name of the value that it makes. */
export class Graph {
  private readonly nodes: object[] = [];
  private readonly constants: object[] = [];
  private readonly inputs: object[] = [];

  constructor(private readonly name: string) {}

  input(name: string, element: Element, shape: Shape): string {
    this.inputs.push(port(name, element, shape));
    return name;
  }

  constant(
    name: string,
    numbers: Float32Array | Int32Array | BigInt64Array,
    shape = [numbers.length],
  ): string {
    const data = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
    this.constants.push({ name, shape, data, element: ELEMENTS[numbers[Symbol.toStringTag]] });
    return name;
  }

  apply(operator: string, inputs: string[], attributes: Record<string, string> = {}): string {
    const output = `${operator}_${this.nodes.length}`;
    this.nodes.push({
      operator,
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([name, text]) => ({
        name,
        text: Buffer.from(text),
        kind: TEXT_ATTRIBUTE,
      })),
    });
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
    const nodes = [...this.nodes, { operator: "Identity", inputs: [value], outputs: [output] }];
    const graph = { name, inputs, constants, nodes, outputs: [port(output, "Float32Array", shape)] };
    const model = { irVersion: IR_VERSION, producer: "scholarmatch", opsets: [{ version: OPSET }], graph };
    return protobuf.parse(SCHEMA).root.lookupType("Model").encode(model).finish();
  }
}

function port(name: string, element: Element, shape: Shape): object {
  const dimensions = shape.map((size) => (typeof size === "string" ? { name: size } : { size }));
  return { name, type: { tensor: { element: ELEMENTS[element], shape: { dimensions } } } };
}
