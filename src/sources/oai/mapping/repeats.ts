import { crc32 } from "node:zlib";

const BUCKETS = 1 << 22;
/** No passage is a notice unless so many works have it. */
export const FEWEST_REPEATS = 3;
const PLACES = FEWEST_REPEATS - 1;

/**
 * Sifts out the works that may share a passage with two others. It misses none, and lets a few more through.
 * Passages are hashed into a table of fixed size, so memory does not grow with the source. A bucket notes the first
 * two works that fall into it, and a third makes all of them suspects.
 */
export class RepeatSieve {
  readonly #places = new Int32Array(BUCKETS * PLACES);
  readonly #suspects = new Set<number>();

  get hasSuspects(): boolean {
    return this.#suspects.size > 0;
  }

  add(id: string, passages: string[]): void {
    const work = markOf(id);
    for (const passage of passages) {
      const bucket = this.#bucketOf(passage);
      const free = bucket.indexOf(0);
      if (free >= 0) bucket[free] = work;
      else for (const each of [...bucket, work]) this.#suspects.add(each);
    }
  }

  isSuspect(id: string): boolean {
    return this.#suspects.has(markOf(id));
  }

  mayRepeat(passage: string): boolean {
    return !this.#bucketOf(passage).includes(0);
  }

  #bucketOf(passage: string): Int32Array {
    const start = (crc32(passage) % BUCKETS) * PLACES;
    return this.#places.subarray(start, start + PLACES);
  }
}

/** Never 0, which marks a free place. */
function markOf(id: string): number {
  return crc32(id) | 1;
}
