// The inner step of collapsed Gibbs sampling. It is in WebAssembly for the vector instructions, which JavaScript lacks.
import compile from "watr/compile";

/** TypeScript declares it only among a browser's globals. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => {
    exports: { memory: { buffer: ArrayBuffer }; draw: ProductSampler["draw"] };
  };
};

const LANES = 4;
const VECTOR_BYTES = LANES * Float32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 65_536;
/** Memory holds a row of scales and a row to work in, then the two tables. */
const FIRST_ROW = 2;

/** A table of counts, with a column for each outcome. Every cell starts at the prior. */
export interface Factor {
  rows: number;
  prior: number;
}

/** Draws outcome i in proportion to first[a,i] × second[b,i] × scales[i]. The caller keeps those up to date. */
export class ProductSampler {
  /** The cell for outcome i in row r of a table is at `r × stride + i`. */
  readonly stride: number;
  readonly scales: Float32Array;
  readonly first: Float32Array;
  readonly second: Float32Array;
  /** `chance` is uniform in [0, 1). */
  readonly draw: (a: number, b: number, chance: number) => number;

  constructor(outcomes: number, first: Factor, second: Factor) {
    const vectors = Math.ceil(outcomes / LANES);
    const rowBytes = vectors * VECTOR_BYTES;
    const secondRow = FIRST_ROW + first.rows;
    const pages = Math.ceil(((secondRow + second.rows) * rowBytes) / PAGE_BYTES);
    const source = `(module (memory (export "memory") ${pages}) ${drawFunction(outcomes, vectors, secondRow)})`;
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compile(source) as Uint8Array));
    const { buffer } = exports.memory;
    const tableAt = (row: number, { rows, prior }: Factor): Float32Array =>
      new Float32Array(buffer, row * rowBytes, rows * this.stride).fill(prior);

    this.stride = vectors * LANES;
    this.scales = new Float32Array(buffer, 0, outcomes);
    this.first = tableAt(FIRST_ROW, first);
    this.second = tableAt(secondRow, second);
    this.draw = exports.draw;
  }
}

/**
 * Each of four lanes keeps a running sum of every fourth weight. A random point falls in one lane, and the number of
 * that lane's sums below it gives the outcome. The loops are written out, so that nothing branches.
 */
function drawFunction(outcomes: number, vectors: number, secondRow: number): string {
  const rowBytes = vectors * VECTOR_BYTES;
  const steps = [...Array(vectors).keys()];
  const addressOf = (row: string, firstRow: number): string =>
    `(i32.mul (i32.add (local.get ${row}) (i32.const ${firstRow})) (i32.const ${rowBytes}))`;
  return `(func (export "draw") (param $a i32) (param $b i32) (param $chance f32) (result i32)
    (local $sum v128) (local $ends v128) (local $points v128) (local $lane i32) (local $outcome i32)
    ${steps.map((step) => `(local $sum${step} v128)`).join(" ")}
    (local.set $a ${addressOf("$a", FIRST_ROW)})
    (local.set $b ${addressOf("$b", secondRow)})
    ${steps.map((step) => addWeights(step, rowBytes)).join("\n")}

    ;; Where each lane ends, if they are laid end to end; then the point, as seen from the start of each.
    (local.set $ends (f32x4.add (local.get $sum) ${shifted("$sum", 1)}))
    (local.set $ends (f32x4.add (local.get $ends) ${shifted("$ends", 2)}))
    (local.set $points (f32x4.splat (f32.mul (local.get $chance) (f32x4.extract_lane 3 (local.get $ends)))))
    (local.set $lane (i32.popcnt (i32x4.bitmask (f32x4.le (local.get $ends) (local.get $points)))))
    (local.set $points (f32x4.sub (local.get $points) (f32x4.sub (local.get $ends) (local.get $sum))))

    (v128.store offset=${rowBytes} (i32.const 0) (i32x4.neg ${sumsBelow(0, vectors)}))
    (local.set $outcome (i32.add (local.get $lane) (i32.mul (i32.const ${LANES})
      (i32.load offset=${rowBytes} (i32.mul (local.get $lane) (i32.const 4))))))

    ;; Rounding puts one point in millions past the end. That counts as the first outcome.
    (select (local.get $outcome) (i32.const 0) (i32.lt_u (local.get $outcome) (i32.const ${outcomes}))))`;
}

/** Nothing reads what is stored. Without the store, the compiler does all loads first and runs out of registers. */
function addWeights(step: number, rowBytes: number): string {
  const load = (address: string): string => `(v128.load offset=${step * VECTOR_BYTES} ${address})`;
  return `
    (local.set $sum (f32x4.add (local.get $sum)
      (f32x4.mul ${load("(local.get $a)")} (f32x4.mul ${load("(local.get $b)")} ${load("(i32.const 0)")}))))
    (v128.store offset=${rowBytes} (i32.const 0) (local.tee $sum${step} (local.get $sum)))`;
}

/** The vector moved up by some lanes, with zeros let in. */
function shifted(vector: string, lanes: number): string {
  const bytes = Array.from({ length: VECTOR_BYTES }, (_, byte) => byte + VECTOR_BYTES * (1 - lanes / LANES));
  return `(i8x16.shuffle ${bytes.join(" ")} (v128.const i32x4 0 0 0 0) (local.get ${vector}))`;
}

/** In each lane, minus the number of these sums that the point has passed. Added as a tree, which is quicker than a chain. */
function sumsBelow(from: number, to: number): string {
  if (to - from === 1) return `(f32x4.le (local.get $sum${from}) (local.get $points))`;
  const middle = (from + to) >> 1;
  return `(i32x4.add ${sumsBelow(from, middle)} ${sumsBelow(middle, to)})`;
}
