// The hand-made features of Cuong et al. (2020), section 3.2.1: title, abstract and keywords, side by side.
import { positionsOf, tally } from "../../common/collections.js";
import { plainWords } from "../../corpus/identity/spelling.js";
import { rowsByKey, type CorpusView } from "../../corpus/view.js";
import { chiSquareSelection } from "../../math/chi-square.js";
import { appendRow } from "../../math/rows.js";
import { lengthOf, rowOf, SparseBuilder, type SparseMatrix, type SparseVector } from "../../math/sparse.js";
import { passagesOf, type DetectedText } from "../../text/passages.js";
import type { TextIndex } from "../../text/text-index.js";

export interface VocabularyLimits {
  abstractTermsPerVenue: number;
  leastKeywordUses: number;
  mostPerField: number;
}

/** The features in order. Terms go by their number in the view's index. */
export type Vocabulary = { titleTerms: Int32Array; abstractTerms: Int32Array; keywords: string[] };

interface Fields {
  title: SparseVector;
  abstract: SparseVector;
  keywords: string[];
}

/** About what a term weighs in a title. At 1, the keywords drown the other two fields. */
const KEYWORD = 0.3;
const NUMBER = /^\p{N}+$/u;

export class ManuscriptFeatures {
  readonly width: number;
  private readonly titleColumns: Map<number, number>;
  private readonly abstractColumns: Map<number, number>;
  private readonly keywordColumns: Map<string, number>;

  constructor(readonly vocabulary: Vocabulary) {
    this.titleColumns = positionsOf(vocabulary.titleTerms);
    this.abstractColumns = positionsOf(vocabulary.abstractTerms);
    this.keywordColumns = positionsOf(vocabulary.keywords);
    this.width = this.titleColumns.size + this.abstractColumns.size + this.keywordColumns.size;
  }

  /** Chooses the features from the venues' works (a row of `members` each), and gives every work's vector. */
  static async learn(
    view: CorpusView,
    members: SparseMatrix,
    limits: VocabularyLimits,
  ): Promise<{ features: ManuscriptFeatures; vectors: SparseMatrix }> {
    const { titles, abstracts, keywords } = await readFields(view, new Set(members.indices));
    // Terms are numbered by how widely they are used, so a cut keeps the commonest.
    const words = (terms: Iterable<number>): Int32Array =>
      Int32Array.from(new Set(terms))
        .filter((term) => !NUMBER.test(view.index.terms[term]!))
        .sort()
        .slice(0, limits.mostPerField);
    const features = new ManuscriptFeatures({
      titleTerms: words(titles.indices),
      abstractTerms: words(chiSquareSelection(members, abstracts, limits.abstractTermsPerVenue)),
      keywords: [...tally(keywords.flat())]
        .filter(([, uses]) => uses >= limits.leastKeywordUses)
        .sort(([, a], [, b]) => b - a)
        .slice(0, limits.mostPerField)
        .map(([keyword]) => keyword),
    });
    const vectors = new SparseBuilder();
    keywords.forEach((own, row) =>
      features.write({ title: rowOf(titles, row), abstract: rowOf(abstracts, row), keywords: own }, vectors),
    );
    return { features, vectors: vectors.finish(features.width) };
  }

  vectorOf(text: DetectedText, index: TextIndex): SparseVector {
    const vectors = new SparseBuilder();
    this.write(fieldsOf(text, index), vectors);
    return rowOf(vectors.finish(this.width), 0);
  }

  private write({ title, abstract, keywords }: Fields, vectors: SparseBuilder): void {
    const { titleColumns, abstractColumns, keywordColumns } = this;
    writeTerms(title, titleColumns, 0, vectors);
    writeTerms(abstract, abstractColumns, titleColumns.size, vectors);
    const known = keywords.flatMap((keyword) => keywordColumns.get(keyword) ?? []);
    for (const column of known) vectors.add(titleColumns.size + abstractColumns.size + column, KEYWORD);
    vectors.endRow();
  }
}

/** The terms that have a column, scaled to unit length. */
function writeTerms(
  { indices, values }: SparseVector,
  columns: Map<number, number>,
  offset: number,
  vectors: SparseBuilder,
): void {
  const length = lengthOf(values.filter((_, at) => columns.has(indices[at]!)));
  for (let at = 0; at < indices.length; at++) {
    const column = columns.get(indices[at]!);
    if (column !== undefined) vectors.add(offset + column, values[at]! / length);
  }
}

/** A row for each work of the view; empty, unless it is wanted. */
async function readFields(
  view: CorpusView,
  wanted: Set<number>,
): Promise<{ titles: SparseMatrix; abstracts: SparseMatrix; keywords: string[][] }> {
  const [titles, abstracts] = [new SparseBuilder(), new SparseBuilder()];
  const keywords: string[][] = [];
  const append = (text: DetectedText = { textLanguages: [] }): void => {
    const fields = fieldsOf(text, view.index);
    appendRow(titles, fields.title);
    appendRow(abstracts, fields.abstract);
    keywords.push(fields.keywords);
  };
  // The archive keeps to the order of the view, but may have lost works since the view was made.
  for await (const text of view.archive.texts()) {
    const row = rowsByKey(view).get(text.key) ?? -1;
    if (!wanted.has(row)) continue;
    while (keywords.length < row) append();
    append(text);
  }
  while (keywords.length < view.works.length) append();
  const { width } = view.vectors;
  return { titles: titles.finish(width), abstracts: abstracts.finish(width), keywords };
}

function fieldsOf(text: DetectedText, index: TextIndex): Fields {
  const passages = passagesOf(text);
  const termsOf = (wanted: "title" | "abstract"): SparseVector => {
    const isWanted = (_: unknown, at: number): boolean => passages[at]?.field === wanted;
    const translations = passages.filter(isWanted).map((passage) => ({ abstract: passage.text }));
    return index.read({ translations }, text.textLanguages.filter(isWanted)).vector;
  };
  const keywords = [text, ...(text.translations ?? [])].flatMap((version) => version.keywords ?? []);
  return {
    title: termsOf("title"),
    abstract: termsOf("abstract"),
    keywords: [...new Set(keywords.map((keyword) => plainWords(keyword).join(" ")))].filter(Boolean),
  };
}
