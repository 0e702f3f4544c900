import type { SparseVector } from "./sparse.js";
import { strideOf, workspaceOf, type Kernels } from "./wasm.js";

/** A longer vector goes to the kernels in pieces. */
const ENTRIES_AT_ONCE = 512;

/** A dense matrix of weights that sparse vectors pass through and correct, with vector instructions. */
export class Layer {
  /** One number for each column: what `gather` adds to, and what `scatter` and `dots` read. */
  readonly cells: Float32Array;
  private readonly kernels: Kernels;
  private readonly padded: Float32Array;
  private readonly entries: SparseVector;

  /** It works on a copy of `weights`, until `writeBack`. */
  constructor(
    private readonly weights: Float32Array,
    private readonly width: number,
  ) {
    const [height, stride] = [weights.length / width, strideOf(width)];
    const { kernels, shared } = workspaceOf({
      matrix: new Float32Array(height * stride),
      height,
      rowBytes: stride * Float32Array.BYTES_PER_ELEMENT,
      cells: new Float32Array(width),
      entryRows: new Int32Array(ENTRIES_AT_ONCE),
      entryValues: new Float32Array(ENTRIES_AT_ONCE),
    });
    this.kernels = kernels;
    this.cells = shared.cells;
    this.padded = shared.matrix;
    this.entries = { indices: shared.entryRows, values: shared.entryValues };
    for (let row = 0; row < height; row++)
      this.padded.set(weights.subarray(row * width, (row + 1) * width), row * stride);
  }

  /** cells += vector × matrix. Rows that the matrix lacks count as zero. */
  gather(vector: SparseVector): void {
    for (let from = 0; from < vector.indices.length; from += ENTRIES_AT_ONCE)
      this.kernels.gatherRows(this.hand(vector, from));
  }

  /** matrix += factor × vectorᵀ × cells. */
  scatter(vector: SparseVector, factor: number): void {
    for (let from = 0; from < vector.indices.length; from += ENTRIES_AT_ONCE)
      this.kernels.scatterRows(this.hand(vector, from), factor);
  }

  /** Replaces each value of the vector by the dot product of its row with the cells. */
  dots(vector: SparseVector): void {
    for (let from = 0; from < vector.indices.length; from += ENTRIES_AT_ONCE) {
      const entries = this.hand(vector, from);
      this.kernels.dotRows(entries);
      vector.values.set(this.entries.values.subarray(0, entries), from);
    }
  }

  writeBack(): void {
    const { weights, width, padded } = this;
    const stride = strideOf(width);
    for (let row = 0; row * width < weights.length; row++)
      weights.set(padded.subarray(row * stride, row * stride + width), row * width);
  }

  private hand({ indices, values }: SparseVector, from: number): number {
    const isWhole = indices.length <= ENTRIES_AT_ONCE;
    this.entries.indices.set(isWhole ? indices : indices.subarray(from, from + ENTRIES_AT_ONCE));
    this.entries.values.set(isWhole ? values : values.subarray(from, from + ENTRIES_AT_ONCE));
    return Math.min(ENTRIES_AT_ONCE, indices.length - from);
  }
}
