import { oncePer } from "../common/collections.js";
import { latestOf } from "../corpus/view.js";
import type { Gate } from "./gate.js";

const YEARS = 10_000;

/** The gate's verdict on every work that there was when it was taken. Other passes read this, which is far quicker than reading the works again. */
export interface Census {
  /** By key. */
  isShown: Uint8Array;
  /** By key; zero if the work is undated or withheld. */
  years: Int16Array;
  /** Of the works that may be shown. */
  latestYear: number;
}

export const censusOf = oncePer((gate: Gate): Census => {
  const { end } = gate.catalogue.works;
  const [isShown, years] = [new Uint8Array(end), new Int16Array(end)];
  const volumes = new Int32Array(YEARS);
  for (let key = 0; key < end; key++) {
    const work = gate.show(key);
    if (!work) continue;
    isShown[key] = 1;
    volumes[(years[key] = work.year ?? 0)]!++;
  }
  const dated = [...volumes.entries()].filter(([year, works]) => year > 0 && works > 0);
  return { isShown, years, latestYear: latestOf(new Map(dated)) };
});
