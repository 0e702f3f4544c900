import { oncePer } from "../../collections.js";
import type { CorpusView, Embeddings } from "../../corpus/view.js";
import { addTo, rounded, transposed, unit } from "../../math/dense.js";
import { dotByteRows, product, type ByteRows } from "../../math/onnx/products.js";
import { normalise } from "../../math/sparse.js";
import { learnProjection, type Projection } from "./projection.js";

/** A block is searched in a fraction of a millisecond, and other requests have their turn before the next. */
const BLOCK_WORKS = 4000;

export type SavedSpace = Pick<Projection & ByteRows, keyof Projection | keyof ByteRows> & {
  encoder: { fingerprint: string };
};

/** The works of a view as points, where near means alike in meaning. A work's column is that of the text index. */
export class Space {
  readonly dimensions: number;
  private readonly blocks: ByteRows[] = [];

  constructor(readonly saved: SavedSpace) {
    const { levels, scales, matrix, centre } = saved;
    this.dimensions = matrix.length / centre.length;
    for (let first = 0; first < scales.length; first += BLOCK_WORKS) {
      this.blocks.push({
        levels: levels.subarray(first * this.dimensions, (first + BLOCK_WORKS) * this.dimensions),
        scales: scales.subarray(first, first + BLOCK_WORKS),
      });
    }
  }

  static async of(view: CorpusView, embeddings: Embeddings): Promise<Space> {
    const { centre, matrix } = await learnProjection(view, embeddings);
    const space = new Space({
      encoder: { fingerprint: embeddings.encoder },
      centre,
      matrix,
      levels: new Int8Array((view.works.length * matrix.length) / centre.length),
      scales: new Float32Array(view.works.length),
    });
    for (const [at, block] of space.blocks.entries()) {
      const works = view.works.slice(at * BLOCK_WORKS, (at + 1) * BLOCK_WORKS);
      const points = await space.place(works.map(({ key }) => unit(embeddings.ofWork(key))));
      const { levels, scales } = rounded(points, space.dimensions);
      block.levels.set(transposed(levels, space.dimensions));
      block.scales.set(scales);
    }
    return space;
  }

  /** The points of embeddings, a row each, at unit length. One of zeros stays so, and is like nothing. */
  async place(embeddings: Float32Array[]): Promise<Float32Array> {
    const { centre, matrix } = this.saved;
    const centred = new Float32Array(embeddings.length * centre.length);
    embeddings.forEach((embedding, row) => {
      centred.set(embedding, row * centre.length);
      if (embedding.some(Boolean))
        addTo(centred.subarray(row * centre.length, (row + 1) * centre.length), centre, -1);
    });
    const points = await product(centred, matrix, centre.length);
    for (let at = 0; at < points.length; at += this.dimensions)
      normalise(points.subarray(at, at + this.dimensions));
    return points;
  }

  pointOf(column: number): Float32Array {
    const point = new Float32Array(this.dimensions);
    this.addPoint(point, column, 1);
    return point;
  }

  /** Adds a work's point, times a weight, to the sum. */
  addPoint(sum: Float32Array, column: number, weight: number): void {
    const { levels, scales } = this.blocks[Math.floor(column / BLOCK_WORKS)]!;
    const own = column % BLOCK_WORKS;
    const factor = weight * scales[own]!;
    for (let at = 0; at < sum.length; at++) sum[at]! += factor * levels[at * scales.length + own]!;
  }

  /** The cosine between a point and each work. */
  async cosines(point: Float32Array): Promise<Float32Array> {
    const cosines = new Float32Array(this.saved.scales.length);
    for (const [at, block] of this.blocks.entries())
      cosines.set(await dotByteRows(block, point), at * BLOCK_WORKS);
    return cosines;
  }
}

/** Made once for each view that has embeddings, from that view's works alone. */
export const spaceOf = oncePer(
  async (view: CorpusView) => view.embeddings && Space.of(view, view.embeddings),
);
