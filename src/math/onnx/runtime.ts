import type * as Onnx from "onnxruntime-web";
import type { SparseVector } from "../sparse.js";

export type Runtime = Pick<typeof Onnx, "InferenceSession" | "Tensor">;

export interface Classifier {
  classify(vector: SparseVector): Promise<Float32Array>;
  close(): Promise<void>;
}

/** An optional dependency, so the compiler must not look for it. */
const NATIVE: string = "onnxruntime-node";

let installed: Promise<Runtime> | undefined;

/** The native runtime where npm could install it and it loads; elsewhere the WebAssembly build of the same. */
function installedRuntime(): Promise<Runtime> {
  return (installed ??= (import(NATIVE) as Promise<Runtime>).catch(webAssemblyRuntime));
}

export async function webAssemblyRuntime(): Promise<Runtime> {
  const runtime = await import("onnxruntime-web");
  runtime.env.wasm.numThreads = 1;
  return runtime;
}

/** On one thread: a query is too little work to share, and long jobs run several sessions side by side. */
export async function openSession(
  model: Uint8Array,
  runtime?: Runtime,
): Promise<{ session: Onnx.InferenceSession; Tensor: Runtime["Tensor"] }> {
  const { InferenceSession, Tensor } = runtime ?? (await installedRuntime());
  return {
    session: await InferenceSession.create(model, { intraOpNumThreads: 1, interOpNumThreads: 1 }),
    Tensor,
  };
}

/** Opens a graph from classifiers.ts. */
export async function openClassifier(model: Uint8Array, runtime?: Runtime): Promise<Classifier> {
  const { session, Tensor } = await openSession(model, runtime);
  return {
    async classify({ indices, values }) {
      const { scores } = await session.run({
        indices: new Tensor("int32", indices),
        values: new Tensor("float32", values),
      });
      return scores!.data as Float32Array;
    },
    close: () => session.release(),
  };
}

const shared = new WeakMap<Uint8Array, { opening: Promise<Classifier>; users: number }>();

/** As `openClassifier`, but models that hold the very same graph use one session, until the last of them closes it. */
export async function shareClassifier(model: Uint8Array): Promise<Classifier> {
  if (!shared.get(model)?.users) shared.set(model, { opening: openClassifier(model), users: 0 });
  const use = shared.get(model)!;
  use.users++;
  const classifier = await use.opening;
  return {
    ...classifier,
    async close() {
      if (--use.users === 0) await classifier.close();
    },
  };
}
