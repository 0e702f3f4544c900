// AssemblyScript, built to dist/kernels.wasm and loaded by ../wasm.ts. These are the inner loops that gain from
// vector instructions, which JavaScript lacks. A `usize` is the address of an array, and nothing checks bounds.
// The loader lays out all of memory, so a kernel must neither allocate nor hold static data.
export * from "./draw";
export * from "./gibbs";
export * from "./layer";
export * from "./sparse";
export * from "./leaders";
