import { oncePer } from "../../common/collections.js";
import type { CorpusView } from "../../corpus/view.js";
import { heightOf, rowOf, rowSums, SparseBuilder, transpose } from "../../math/sparse.js";
import { topKAmong } from "../../math/top-k.js";
import { usesOf } from "./relations.js";

/** With fewer, asking about one work would list what else its only readers have read. */
export const LEAST_READERS = 3;
const MOST_PARTNERS = 200;

/** From a work to those that its readers also used, by the cosine of their sets of readers. */
export const toReadTogether = oncePer((view: CorpusView) => {
  const uses = usesOf(view);
  const readers = transpose(uses);
  const audience = rowSums(readers);
  const shared = new Float32Array(uses.width);
  const together = new SparseBuilder();
  for (let work = 0; work < heightOf(readers); work++) {
    const met: number[] = [];
    for (const reader of audience[work]! >= LEAST_READERS ? rowOf(readers, work).indices : []) {
      for (const other of rowOf(uses, reader).indices)
        if (other !== work && shared[other]!++ === 0) met.push(other);
    }
    for (const other of met) {
      const both = shared[other]!;
      shared[other] = both < LEAST_READERS ? 0 : both / Math.sqrt(audience[work]! * audience[other]!);
    }
    for (const other of topKAmong(met, shared, MOST_PARTNERS)) together.add(other, shared[other]!);
    together.endRow();
    for (const other of met) shared[other] = 0;
  }
  return together.finish(uses.width);
});
