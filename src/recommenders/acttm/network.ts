// The bilayer citation network (Lu et al., section 4.2). Its paper layer is `citationsOf`.
import { oncePer, positionsOf } from "../../common/collections.js";
import { isStatement } from "../../corpus/statements.js";
import type { CorpusView } from "../../corpus/view.js";
import {
  heightOf,
  incidenceOf,
  rowOf,
  SparseBuilder,
  transpose,
  type SparseMatrix,
} from "../../math/sparse.js";
import { MOST_AUTHORS } from "../reading/histories.js";
import { citationsOf } from "../reading/relations.js";

/**
 * What joins the two layers. A work that names no author, or a large collaboration, is given one nameless author
 * of its own: it can then be reached, and a citation never makes more than a few hundred edges.
 */
export interface Authorship {
  /** The ids of the named authors, who come before the nameless. */
  people: Int32Array;
  /** A row for each work, naming its authors. */
  writers: SparseMatrix;
  /** A row for each author, naming their works. */
  written: SparseMatrix;
}

export const authorshipOf = oncePer(({ works }: CorpusView): Authorship => {
  const bylines = works.map(({ links: { authors } }) =>
    authors.length > MOST_AUTHORS ? [] : [...new Set(authors)],
  );
  const places = positionsOf(new Set(bylines.flat()));
  let authors = places.size;
  const lists = bylines.map((ids, row) => {
    if (isStatement(works[row]!.key)) return [];
    return ids.length > 0 ? ids.map((id) => places.get(id)!) : [authors++];
  });
  const writers = incidenceOf(lists, authors);
  return { people: Int32Array.from(places.keys()), writers, written: transpose(writers) };
});

/** For each author, the weight of the edges that point to them in the author layer, which need not be built for it. */
export function citationsReceived(view: CorpusView): Float32Array {
  const received = new Float32Array(authorshipOf(view).writers.width);
  for (let author = 0; author < received.length; author++)
    forEachLinked(view, citationsOf(view), author, (cited) => received[cited]!++);
  return received;
}

/** The author layer without direction: how often each two authors cite one another. */
export const authorLayerOf = oncePer((view: CorpusView): SparseMatrix => {
  const { written } = authorshipOf(view);
  const bothWays = [citationsOf(view), transpose(citationsOf(view))];
  const layer = new SparseBuilder();
  for (let author = 0; author < heightOf(written); author++) {
    for (const links of bothWays) forEachLinked(view, links, author, (other) => layer.add(other, 1));
    layer.endRow();
  }
  return layer.finish(heightOf(written));
});

/** Visits the authors of each work that one of the author's works links to. Citing oneself makes no edge. */
function forEachLinked(
  view: CorpusView,
  links: SparseMatrix,
  author: number,
  visit: (other: number) => void,
): void {
  const { writers, written } = authorshipOf(view);
  for (const work of rowOf(written, author).indices) {
    for (const linked of rowOf(links, work).indices) {
      for (let at = writers.starts[linked]!; at < writers.starts[linked + 1]!; at++)
        if (writers.indices[at] !== author) visit(writers.indices[at]!);
    }
  }
}
