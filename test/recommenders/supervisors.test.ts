import assert from "node:assert/strict";
import { advisorsOf } from "../../src/corpus/links.js";
import { membershipOf } from "../../src/recommenders/membership.js";
import { wording } from "../../src/recommenders/signals/wording.js";
import { genealogy, thesesInTree } from "../../src/recommenders/supervisors/genealogy.js";
import { pose, rankerOf } from "../../src/recommenders/trials.js";
import { names, trainedCollege, WORKS } from "../support/college.js";
import { inventedName, viewOf } from "../support/invented.js";
import { assertClose, dense, dot, product, transposed } from "../support/matrices.js";

const thesis = (id, year, author, advisor, title) => ({
  id,
  year,
  authors: [author],
  advisors: [advisor],
  title,
});
const LINE = [
  thesis("amber", 1960, "Amber, Ada", "Zircon, Zoe", "glaciers glaciers moraines"),
  thesis("beryl", 1980, "Beryl, Bo", "Amber, Ada", "volcanoes of iceland"),
  thesis("coral", 2000, "Coral, Cy", "Beryl, Bo", "geysers in iceland"),
  thesis("dolomite", 2020, "Dolomite, Di", "Coral, Cy", "caves and geysers"),
];

describe("supervisors by genealogy", () => {
  let view, beryl;
  before(async () => {
    view = await viewOf(LINE);
    beryl = view.works[1].links.authors[0];
  });
  const scoreOfBeryl = async (depth, row) => {
    const { candidates, model } = await rankerOf(genealogy(depth), view);
    return (await model.score(await pose({ work: view.works[row].key }, view)))[candidates.indexOf(beryl)];
  };

  it("adds a person's own thesis at depth 2, and a generation each way at 3", () => {
    const rowsAt = (depth) =>
      thesesInTree(beryl, depth, view).map((key) => view.works.findIndex((work) => work.key === key));
    assert.deepEqual([1, 2, 3, 9].map(rowsAt), [[], [1], [1, 0, 3], [1, 0, 3]]);
  });

  it("gives the cosine of raw, unstemmed counts", async () => {
    const [rare, shared] = [1 + Math.log(4), 1 + Math.log(2)];
    assertClose(
      [await scoreOfBeryl(1, 1)],
      [shared ** 2 / (Math.hypot(rare, shared) * Math.hypot(shared, shared))],
    );
  });

  it("finds someone by a topic that only their tree has", async () => {
    assert.equal(await scoreOfBeryl(2, 0), 0);
    assert.ok((await scoreOfBeryl(3, 0)) > 0.3);
  });
});

describe("wording", () => {
  it("is the smoothed likelihood of the query, against the corpus's", async () => {
    const view = await viewOf(WORKS);
    const supervised = (of) => membershipOf(of, advisorsOf, { halfLifeYears: 3, leastWeight: 0 });
    const question = await pose({ work: view.works[5].key }, view);
    const query = dense({
      ...question.vector,
      starts: [0, question.vector.indices.length],
      width: view.vectors.width,
    })[0];
    const sum = (values) => values.reduce((total, each) => total + each);
    const smoothing = transposed(dense(view.vectors)).map((column) => (sum(column) * 2) / WORKS.length);
    const expected = product(dense(supervised(view).members), dense(view.vectors)).map((own) => {
      const ratios = own.map((each, term) =>
        Math.log((each + smoothing[term]) / (sum(own) + sum(smoothing)) / (smoothing[term] / sum(smoothing))),
      );
      return dot(own, query) > 0 ? Math.exp(dot(ratios, query) / sum(query)) : 0;
    });
    assertClose(await (await rankerOf(wording(supervised, 2), view)).model.score(question), expected, 1e-4);
  });
});

describe("supervisors on a bilingual site", () => {
  const SUBJECTS = "abelhas pontes vacinas estradas florestas cidades escolas barragens".split(" ");
  const OTHERS = "sonnets glaciers tariffs violins lasers orchards".split(" ");
  const portuguese = (subject, at) =>
    `Este trabalho apresenta uma análise sobre ${subject} e discute os resultados obtidos no caso ${at}.`;
  const english = (subject) =>
    `This study presents a detailed analysis of ${subject} and discusses the results, methods and main findings.`;
  const theses = [
    ...Array.from({ length: 400 }, (_, at) => ({
      id: `pt-${at}`,
      title: `Estudo ${at} sobre ${SUBJECTS[at % 8]}`,
      abstract: portuguese(SUBJECTS[at % 8], at),
      advisors: [inventedName(at % 8)],
    })),
    ...Array.from({ length: 60 }, (_, at) => ({
      id: `en-${at}`,
      title: `On ${OTHERS[at % 6]}, part ${at}`,
      abstract: english(OTHERS[at % 6]),
      advisors: [inventedName(20 + (at % 6))],
    })),
    ...[1, 2].map((at) => ({
      id: `both-${at}`,
      title: `Abelhas, polinização e colmeias ${at}`,
      translations: [{ language: "en", title: `Honeybees, pollination and hives ${at}` }],
      advisors: ["Bilingue, Beatriz"],
    })),
  ];

  it("put the topic before the language, and reach the other language through translations", async () => {
    const plugin = await (await trainedCollege(theses)).open();
    const answer = await plugin.recommend("supervisors", {
      title: "Honeybees and pollination",
      abstract: english("honeybees, hives and pollination"),
    });
    const [first, second] = answer.results;
    assert.equal(first.name, "Bilingue, Beatriz");
    assert.ok(first.evidence[0].score > 3 * second.evidence[0].score);
    const onlyInPortuguese = SUBJECTS.map((_, at) => inventedName(at));
    assert.equal(
      names(answer).find((name) => onlyInPortuguese.includes(name)),
      inventedName(0),
    );
  });
});
