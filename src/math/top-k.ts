import type { SparseVector } from "./sparse.js";

/**
 * The positions of the `k` highest scores above zero, best first; of equal scores, the earlier.
 * `among` narrows the search to those positions.
 */
export function topK(scores: Float32Array, k: number, among?: ArrayLike<number>): number[] {
  const leaders = new Leaders(k);
  if (among) for (let at = 0; at < among.length; at++) leaders.offer(among[at]!, scores[among[at]!]!);
  else {
    // Backwards, because recent works come last and tend to score higher, and each new leader costs time.
    for (let at = scores.length - 1, bar = leaders.bar; at >= 0; at--) {
      if (!(scores[at]! >= bar)) continue;
      leaders.offer(at, scores[at]!);
      bar = leaders.bar;
    }
  }
  return leaders.ranked();
}

/** The same, for a vector given without its zeros. */
export function topKOfSparse({ indices, values }: SparseVector, k: number): number[] {
  const leaders = new Leaders(k);
  for (let at = 0; at < values.length; at++) leaders.offer(indices[at]!, values[at]!);
  return leaders.ranked();
}

/** The best so far, in a binary heap with the weakest at its root. */
class Leaders {
  /** A lower score has no chance. */
  bar = Number.MIN_VALUE;
  private readonly positions: number[] = [];
  private readonly scores: number[] = [];

  constructor(private readonly room: number) {}

  offer(position: number, score: number): void {
    if (score >= this.bar) this.admit(position, score);
  }

  /** Best first. It uses the heap up. */
  ranked(): number[] {
    const { positions, scores } = this;
    if (positions.length < this.room) this.arrange();
    for (let size = positions.length - 1; size > 0; size--) {
      const weakest = positions[0]!;
      this.sink(positions[size]!, scores[size]!, 0, size);
      positions[size] = weakest;
    }
    return positions;
  }

  private admit(position: number, score: number): void {
    const { positions, scores, room } = this;
    if (positions.length < room) {
      positions.push(position);
      if (scores.push(score) < room) return;
      this.arrange();
    } else if (this.isBehind(0, position, score)) this.sink(position, score, 0, room);
    this.bar = scores[0]!;
  }

  private arrange(): void {
    const { positions, scores } = this;
    for (let slot = (scores.length >> 1) - 1; slot >= 0; slot--)
      this.sink(positions[slot]!, scores[slot]!, slot, scores.length);
  }

  /** Puts an entry in this slot or below it, and moves weaker ones up. */
  private sink(position: number, score: number, slot: number, size: number): void {
    const { positions, scores } = this;
    for (let child = 2 * slot + 1; child < size; slot = child, child = 2 * slot + 1) {
      if (child + 1 < size) child += Number(this.isBehind(child + 1, positions[child]!, scores[child]!));
      if (!this.isBehind(child, position, score)) break;
      positions[slot] = positions[child]!;
      scores[slot] = scores[child]!;
    }
    positions[slot] = position;
    scores[slot] = score;
  }

  private isBehind(slot: number, position: number, score: number): boolean {
    const held = this.scores[slot]!;
    return held === score ? this.positions[slot]! > position : held < score;
  }
}
