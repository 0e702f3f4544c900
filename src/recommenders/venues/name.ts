import { appendRow } from "../../math/rows.js";
import { SparseBuilder, sumRows, transpose, type SparseMatrix } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";

/** The cosine between the query and the venue's own name, which says much of a venue with few papers. */
export function name(membershipOf: MembershipOf): Method<SparseMatrix> {
  return {
    async train(view) {
      const { candidates, works } = membershipOf(view);
      const names = new SparseBuilder();
      for (const id of candidates)
        appendRow(names, view.index.read({ title: await view.archive.name(id) }, []).vector);
      return { candidates, works, parts: transpose(names.finish(view.vectors.width)) };
    },
    load: (byTerm) => ({ score: ({ vector }) => sumRows(vector, byTerm) }),
  };
}
