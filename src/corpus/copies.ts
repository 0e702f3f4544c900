import type { Links } from "./identity/entity.js";

/** The records that identity found to be one work, and which of them stands for it. */
export class Copies {
  private readonly standIns = new Map<number, number>();

  /** Identity picks the richest copy. Where `isUsable` refuses that one, the earliest usable copy stands in. */
  constructor(
    private readonly links: ReadonlyMap<number, Links>,
    isUsable: (key: number) => boolean,
  ) {
    for (const { work, duplicateOf } of links.values()) {
      if (duplicateOf === undefined || isUsable(duplicateOf) || !isUsable(work)) continue;
      this.standIns.set(duplicateOf, Math.min(work, this.standIns.get(duplicateOf) ?? work));
    }
  }

  /** The same for all the copies of one work. */
  standingKey(key: number): number {
    const richest = this.links.get(key)?.duplicateOf ?? key;
    return this.standIns.get(richest) ?? richest;
  }
}
