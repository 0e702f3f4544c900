import assert from "node:assert/strict";
import lunr from "lunr";
import { STEMMED_LANGUAGES } from "../../src/text/stemmers.js";
import { termsOf } from "../../src/text/terms.js";
import { runsOf } from "../../src/text/words.js";

const terms = (text, language) => runsOf(text).flatMap((run) => termsOf(run, language));

describe("terms", () => {
  it("are stems without stop words, punctuation or lone letters", () => {
    assert.deepEqual(terms("The libraries' catalogues: a 3D study (1998)", "en"), [
      "librari",
      "catalogu",
      "3d",
      "studi",
      "1998",
    ]);
  });

  for (const [language, one, other] of [
    ["en", "ﬁnancial MARKETS", "the financial market"],
    ["pt", "as bibliotecas universitárias", "biblioteca universitaria"],
    ["pt", "avaliações, populações, regiões, experiências", "avaliacao população regiao experiencia"],
    ["es", "evaluaciones y tecnologías", "evaluacion tecnologia"],
    ["es", "los efectos económicos", "efecto economico"],
    ["de", "die Bibliotheken der Straße", "Bibliothek Strasse"],
    ["fr", "l'étude des marchés", "e\u0301tude marche"],
    ["tr", "İSTANBUL ve IŞIK", "istanbul ışık"],
    ["ru", "библиотеками", "библиотека"],
    ["el", "βιβλιοθήκες", "ΒΙΒΛΙΟΘΗΚΗ"],
  ]) {
    it(`do not depend on inflection, case or accents in ${language}`, () => {
      assert.deepEqual(terms(one, language), terms(other, language));
      assert.equal(terms(one, language).length, other.replace("the ", "").split(" ").length);
    });
  }

  it("are found in scripts written without spaces", () => {
    assert.deepEqual(terms("机器学习方法", "zh"), ["机器", "学习", "方法"]);
  });

  it("ignore a pile of marks on one letter", () => {
    assert.deepEqual(terms(`soil${"\u0301".repeat(20)}${"\u0316".repeat(20)}`, "bn"), ["soil"]);
  });

  it("keep the marks that other scripts spell with", () => {
    assert.deepEqual(terms("পুস্তকালয়", "bn"), ["পুস্তকালয়".normalize()]);
  });

  it("come out of every stemmer, and leave the host's lunr untouched", () => {
    for (const language of STEMMED_LANGUAGES) {
      assert.deepEqual(terms("DNA", language), ["dna"]);
      assert.equal(lunr[language], undefined);
    }
  });
});
