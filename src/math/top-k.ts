/**
 * The positions of the `k` highest scores above zero, best first; of equal scores, the earlier.
 * `among` narrows the search to those positions. Meant for a small k: the best are kept sorted by insertion.
 */
export function topK(scores: Float32Array, k: number, among?: ArrayLike<number>): number[] {
  const best: number[] = [];
  let bar = 0;
  for (let next = 0, size = (among ?? scores).length; next < size; next++) {
    const position = among ? among[next]! : next;
    const score = scores[position]!;
    if (!(score > bar)) continue;
    let rank = Math.min(best.length, k - 1);
    for (; rank > 0 && scores[best[rank - 1]!]! < score; rank--) best[rank] = best[rank - 1]!;
    best[rank] = position;
    if (best.length === k) bar = scores[best[k - 1]!]!;
  }
  return best;
}

/** The scores with zeros at these positions. The scores themselves are left as they are. */
export function without(positions: number[], scores: Float32Array): Float32Array {
  if (!positions.some((position) => scores[position])) return scores;
  const rest = scores.slice();
  for (const position of positions) rest[position] = 0;
  return rest;
}
