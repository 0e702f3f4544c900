// Nearest centroid over an advisor's academic tree, after Madeira et al. 2021. See models/supervisors.md.
import { numberIn, oncePer, positionsOf } from "../../common/collections.js";
import { genealogyOf, type Descent } from "../../corpus/genealogy.js";
import { advisorsOf } from "../../corpus/links.js";
import { rowsByKey, type Archive, type CorpusView } from "../../corpus/view.js";
import { presenceIn } from "../../math/rows.js";
import {
  columnSums,
  heightOf,
  incidenceOf,
  normalise,
  rescaled,
  rowOf,
  SparseBuilder,
  sumRows,
  takeRows,
  takeValues,
  transpose,
  type SparseMatrix,
} from "../../math/sparse.js";
import { withoutAccents } from "../../text/accents.js";
import { passagesOf, type DetectedText } from "../../text/passages.js";
import { stemmerFor } from "../../text/stemmers.js";
import { runsOf, wordsOf } from "../../text/words.js";
import type { Method } from "../contract.js";
import { centroidsOf, membershipOf, TIMELESS } from "../membership.js";

type Saved = SparseMatrix & { words: string[]; rarities: Float32Array };

const treeOf = oncePer(({ works }: CorpusView) => genealogyOf(works));

/** Depth 1 is the theses that a person supervised, 2 adds their own, and each further one a generation each way. */
export function genealogy(depth: number): Method<Saved> {
  return {
    async train(view) {
      const { candidates, members, works } = membershipOf(view, advisorsOf, TIMELESS);
      const profiles = incidenceOf(
        Array.from(candidates, (person, at) => {
          const inherited = thesesInTree(person, depth, view).map((key) => rowsByKey(view).get(key)!);
          return new Set([...rowOf(members, at).indices, ...inherited]);
        }),
        view.works.length,
      );
      const { words, counts, rows } = await wordCountsOf(view.archive);
      const ownCounts = takeRows(
        counts,
        view.works.map(({ key }) => rows.get(key) ?? rows.size),
      );
      const rarities = columnSums(presenceIn(ownCounts)).map((spread) =>
        spread > 0 ? 1 + Math.log(view.works.length / spread) : 0,
      );
      const vectors = rescaled(
        ownCounts,
        () => 1,
        (word) => rarities[word]!,
      );
      for (let row = 0; row < heightOf(vectors); row++) normalise(rowOf(vectors, row).values);
      const used = [...words.keys()].filter((word) => rarities[word]! > 0);
      const centroids = takeRows(transpose(centroidsOf(profiles, vectors).centroids), used);
      const vocabulary = {
        words: used.map((word) => words[word]!),
        rarities: takeValues(rarities, used),
      };
      return { candidates, works, parts: { ...centroids, ...vocabulary } };
    },

    load({ words, rarities, ...centroids }) {
      const numbers = positionsOf(words);
      return {
        score({ given: { text } }) {
          if (!text) return undefined;
          const weights = new SparseBuilder();
          for (const word of wordsIn(text).flatMap((each) => numbers.get(each) ?? []))
            weights.add(word, rarities[word]!);
          weights.endRow();
          const vector = rowOf(weights.finish(words.length), 0);
          normalise(vector.values);
          return sumRows(vector, centroids);
        },
      };
    },
  };
}

/** The keys of the theses that a profile gains beyond depth 1. */
export function thesesInTree(person: number, depth: number, view: CorpusView): number[] {
  if (depth < 2) return [];
  const tree = treeOf(view);
  const next = (links: Descent[], side: "advisor" | "student"): Descent[] =>
    [...new Set(links.map((link) => link[side]))].flatMap((each) =>
      side === "advisor" ? tree.advisorsOf(each) : tree.studentsOf(each),
    );
  let [above, below] = [tree.advisorsOf(person), tree.studentsOf(person)];
  let found = above;
  for (let level = 3; level <= depth; level++) {
    [above, below] = [next(above, "advisor"), next(below, "student")];
    found = found.concat(above, below);
  }
  return [...new Set(found.map(({ thesis }) => thesis))];
}

/** In lower case, without accents and stop words, and not stemmed. Keywords count only where there is no abstract. */
function wordsIn(text: DetectedText): string[] {
  return passagesOf(text).flatMap(({ field, text: written, version }, at) => {
    if (field === "keywords" && version.abstract) return [];
    const stemmer = stemmerFor(text.textLanguages[at]?.[0] ?? "en");
    const words = runsOf(written).flatMap(wordsOf);
    return words.filter((word) => !stemmer.isStopWord(word)).map(withoutAccents);
  });
}

/** Counted once for all the views of a corpus. The last row is empty, for a work that has since been deleted. */
const wordCountsOf = oncePer(async (archive: Archive) => {
  const numbers = new Map<string, number>();
  const rows = new Map<number, number>();
  const counts = new SparseBuilder();
  for await (const text of archive.texts()) {
    for (const word of wordsIn(text)) counts.add(numberIn(numbers, word), 1);
    counts.endRow();
    rows.set(text.key, rows.size);
  }
  counts.endRow();
  return { words: [...numbers.keys()], rows, counts: counts.finish(numbers.size) };
});
