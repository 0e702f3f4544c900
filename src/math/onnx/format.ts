// The part of the ONNX file format that we read and write.
import { createRequire } from "node:module";
import type Protobuf from "protobufjs";

/** A graph's members stay as bytes, so that those of another program's graph can be passed on whole. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional string producer = 2; optional Graph graph = 7; repeated Opset opsets = 8; repeated bytes functions = 25; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph { repeated bytes nodes = 1; optional string name = 2; repeated bytes constants = 5; repeated bytes inputs = 11; repeated bytes outputs = 12; }
  message Node { repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5; optional string domain = 7; }
  message Attribute { optional string name = 1; optional int64 number = 3; optional bytes text = 4; optional int32 kind = 20; }
  message Tensor { repeated int32 shape = 1; optional int32 element = 2; optional string name = 8; optional bytes data = 9; }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dimensions = 1; }
  message Dimension { optional int64 size = 1; optional string name = 2; }
`;
const ATTRIBUTE_KINDS = { number: 2, text: 3 };

export const ELEMENTS = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 };

export type Numbers = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;

export interface Node {
  operator: string;
  /** Absent for the standard's own operators. */
  domain?: string;
  inputs: string[];
  outputs: string[];
  attributes?: object[];
}

export interface Tensor {
  name: string;
  shape: number[];
  element: number;
  data: Uint8Array;
}

interface Messages {
  Model: {
    irVersion: number;
    producer: string;
    opsets: { domain?: string; version: number }[];
    graph: { name: string } & Record<"nodes" | "constants" | "inputs" | "outputs", Uint8Array[]>;
  };
  Node: Node;
  Tensor: Tensor;
  Port: object;
}

let messages: Protobuf.Root | undefined;

/** Answering needs no codec, so the library is loaded when first used. */
function codecOf(type: keyof Messages): Protobuf.Type {
  messages ??= (createRequire(import.meta.url)("protobufjs") as typeof Protobuf).parse(SCHEMA).root;
  return messages.lookupType(type);
}

export function encode<Type extends keyof Messages>(type: Type, message: Messages[Type]): Uint8Array {
  return codecOf(type).encode(message).finish();
}

export function decode<Type extends keyof Messages>(type: Type, bytes: Uint8Array): Messages[Type] {
  return codecOf(type).decode(bytes) as object as Messages[Type];
}

export function tensorOf(name: string, numbers: Numbers, shape = [numbers.length]): Tensor {
  const data = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  return { name, shape, data, element: ELEMENTS[numbers[Symbol.toStringTag]] };
}

export function attributesOf(values: Record<string, string | number>): object[] {
  return Object.entries(values).map(([name, value]) =>
    typeof value === "string"
      ? { name, text: Buffer.from(value), kind: ATTRIBUTE_KINDS.text }
      : { name, number: value, kind: ATTRIBUTE_KINDS.number },
  );
}
