import type { Random } from "../math/random.js";

/** Deals every item, in random order, before any comes again. */
export function deck<T>(items: readonly T[], random: Random): () => T {
  let left: T[] = [];
  return () => {
    if (left.length === 0) left = random.shuffle([...items]);
    return left.pop()!;
  };
}
