import { oncePer } from "../../common/collections.js";
import type { CorpusView, Embeddings } from "../../corpus/view.js";
import { addTo, rounded, stacked, transposed, unit } from "../../math/dense.js";
import { dotByteRows, product, type ByteRows } from "../../math/onnx/products.js";
import { Random } from "../../math/random.js";
import { normalise } from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import { projectionOf, type Projection } from "./projection.js";

/** A block is searched in a fraction of a millisecond, and other requests have their turn before the next. */
const BLOCK_WORKS = 4000;
const NONSENSE_TEXTS = 32;

export type SavedSpace = Projection &
  ByteRows & {
    encoder: { fingerprint: string };
    /** The highest cosine that nonsense reaches with any of the works. It differs by encoder and by site. */
    chance: number;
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
    const { centre, matrix } = await projectionOf(view, embeddings);
    const space = new Space({
      encoder: { fingerprint: embeddings.encoder },
      chance: 0,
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
    for (const title of nonsense()) {
      const cosines = await space.cosines(await space.place([await embeddings.ofText({ title })]));
      space.saved.chance = Math.max(space.saved.chance, cosines[topK(cosines, 1)[0]!] ?? 0);
    }
    return space;
  }

  /** The points of embeddings, a row each, at unit length. One of zeros stays so, and is like nothing. */
  async place(embeddings: Float32Array[]): Promise<Float32Array> {
    const { centre, matrix } = this.saved;
    const centred = embeddings.map((embedding) => embedding.slice());
    for (const vector of centred) if (vector.some(Boolean)) addTo(vector, centre, -1);
    const points = await product(stacked(centred, centre.length), matrix, centre.length);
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

/** Texts of one to six words of random letters. */
function nonsense(): string[] {
  const random = new Random(1);
  const some = (least: number, most: number, make: () => string): string[] =>
    Array.from({ length: least + random.below(most - least + 1) }, make);
  const word = (): string => some(3, 9, () => (10 + random.below(26)).toString(36)).join("");
  return Array.from({ length: NONSENSE_TEXTS }, () => some(1, 6, word).join(" "));
}
