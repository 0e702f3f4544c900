// Loads the kernels of ./kernels, which the build compiles to WebAssembly.
import { readFileSync } from "node:fs";
import { packagePath } from "../common/package.js";

/** TypeScript declares it only among a browser's globals. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernels & Record<string, { value: number }> };
};

const PAGE_BYTES = 65_536;
/** A cache line, and what the kernels read at a time. */
const BLOCK_BYTES = 64;

/** An array is passed as its `byteOffset`. */
export interface Kernels {
  draw(first: number, second: number, scales: number, outcomes: number, chance: number): number;
  countWords(tokens: number): void;
  countAuthors(tokens: number): void;
  resampleLda(start: number, end: number): void;
  resampleActtm(start: number, end: number, firstAuthor: number, authors: number): void;
  gatherRows(entries: number): void;
  scatterRows(entries: number, factor: number): void;
  dotRows(entries: number): void;
  addPiece(entries: number, columnBits: number, factor: number): void;
  offerPiece(entries: number, first: number, size: number): void;
  rankLeaders(size: number): void;
}

type Numbers = Float32Array | Int32Array | Uint8Array;

export interface Workspace<Variables> {
  kernels: Kernels;
  /** The same variables, with each array now in the kernels' memory. */
  shared: Variables;
}

let compiled: object | undefined;

/** The length of a row of this many floats, padded to whole blocks. */
export function strideOf(floats: number): number {
  return padded(floats * Float32Array.BYTES_PER_ELEMENT) / Float32Array.BYTES_PER_ELEMENT;
}

/** The kernels with a memory of their own. Each variable sets their global of that name; an array is copied in. */
export function workspaceOf<Variables extends Record<string, Numbers | number>>(
  variables: Variables,
): Workspace<Variables> {
  const bytesOf = (value: Numbers | number): number =>
    typeof value === "number" ? 0 : padded(value.byteLength);
  const bytes = Object.values(variables).reduce<number>((sum, value) => sum + bytesOf(value), 0);
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  compiled ??= new WebAssembly.Module(readFileSync(packagePath("dist/kernels.wasm")));
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });

  const shared: Record<string, Numbers | number> = { ...variables };
  let address = 0;
  for (const [name, value] of Object.entries(variables)) {
    exports[name]!.value = typeof value === "number" ? value : address;
    if (typeof value === "number") continue;
    const Kind = value.constructor as new (buffer: ArrayBuffer, offset: number, length: number) => Numbers;
    (shared[name] = new Kind(memory.buffer, address, value.length)).set(value);
    address += bytesOf(value);
  }
  return { kernels: exports, shared: shared as Variables };
}

function padded(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}
