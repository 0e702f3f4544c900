import assert from "node:assert/strict";
import fc from "fast-check";
import { termsOf } from "../../src/text/terms.js";
import { TextIndexer } from "../../src/text/text-index.js";
import { assertClose, dot } from "../support/matrices.js";

const WORDS = "soil soils Soil clay the rain raining star stars of poem Poems constructor".split(" ");
const anyText = fc.array(fc.constantFrom(...WORDS), { minLength: 1 }).map((words) => words.join(" "));

function indexOf(abstracts, language = "en") {
  const indexer = new TextIndexer({ [language]: 1 });
  for (const abstract of abstracts) indexer.add({ abstract }, [[language]]);
  return indexer.finish().index;
}

function plainCosines(texts, query) {
  const terms = (text) => text.split(" ").flatMap((word) => termsOf(word, "en"));
  const vocabulary = [...new Set(texts.flatMap(terms))];
  const vectorOf = (text) => {
    const weights = vocabulary.map((term) => {
      const count = terms(text).filter((each) => each === term).length;
      const spread = texts.filter((other) => terms(other).includes(term)).length;
      return count && (1 + Math.log(count)) * (1 + Math.log(texts.length / spread));
    });
    return weights.map((weight) => weight / (Math.hypot(...weights) || 1));
  };
  return texts.map((text) => dot(vectorOf(text), vectorOf(query)));
}

describe("the text index", () => {
  it("drops the stop words of a query in a language that the corpus lacks, and of no stored work", () => {
    const index = indexOf(["de novo assembly by the EM algorithm", "clay soil"]);
    const termsIn = (language, purpose) =>
      [...index.read({ title: "Erosão de clay em Évora" }, [[language]], purpose).vector.indices].map(
        (term) => index.terms[term],
      );
    assert.deepEqual(termsIn("pt", "query"), ["clay"]);
    assert.deepEqual(termsIn("en", "query"), ["de", "clay", "em"]);
    assert.deepEqual(termsIn("pt", "work"), ["de", "clay", "em"]);
  });

  it("judges a word's rarity among the works in its own language", () => {
    const indexer = new TextIndexer({ pt: 900, en: 100 });
    for (let at = 0; at < 900; at++) indexer.add({ abstract: "resultados" }, [["pt"]]);
    for (let at = 0; at < 100; at++)
      indexer.add({ abstract: at < 10 ? "findings soil" : "findings" }, [["en"]]);
    const { index } = indexer.finish();
    assertClose(
      [0, 1, 2].map((term) => index.rarity(term)),
      [1, 1, 1 + Math.log(10)],
    );
  });

  it("gives the cosines that TF-IDF gives when worked out term by term", () => {
    fc.assert(
      fc.property(fc.array(anyText, { minLength: 1 }), anyText, (texts, abstract) => {
        const index = indexOf(texts);
        assertClose(
          index.similarities(index.read({ abstract }, [["en"]]).vector),
          plainCosines(texts, abstract),
        );
      }),
    );
  });

  it("lists the most widely used terms first", () => {
    assert.deepEqual(indexOf(["poem star soil", "star soil", "soil"]).terms, ["soil", "star", "poem"]);
  });

  it("says what share of a text it knows", () => {
    assert.equal(indexOf(["soil"]).read({ abstract: "the soil of zorblax" }, [["en"]]).knownShare, 0.5);
  });

  it("finds a word of the corpus's second language in a query taken for the first", () => {
    const indexer = new TextIndexer({ en: 9, pt: 1 });
    indexer.add({ title: "Epidemiologia da dengue" }, [["pt"]]);
    assert.equal(indexer.finish().index.read({ title: "epidemiologia" }, [["en"]]).knownShare, 1);
  });

  it("reads a doubtful query in the corpus's own language", () => {
    const index = indexOf(["bibliotecas digitais"], "pt");
    assert.equal(index.read({ title: "biblioteca" }, [["it", "es", "pt"]]).knownShare, 1);
    assert.equal(index.read({ title: "biblioteca" }, [[]]).knownShare, 1);
  });
});
