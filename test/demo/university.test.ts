import assert from "node:assert/strict";
import { FACULTIES } from "../../src/demo/faculties.js";
import { generateUniversity } from "../../src/demo/university.js";
import { withoutAccents } from "../../src/text/accents.js";
import { trainUniversity } from "./trained-university.js";

const ORIGIN = "http://127.0.0.1:3000";

/** The same for every spelling of one invented person. */
function personOf(name) {
  const plain = withoutAccents(name);
  const [family, given] = plain.includes(",") ? plain.split(", ") : plain.split(" ").reverse();
  return `${family} ${given[0]}`;
}

describe("the fictional university", () => {
  const university = generateUniversity(ORIGIN);
  const { works } = university;
  const theses = works.filter(({ type }) => type === "thesis");

  it("is the same every time, and says that it is fictional", () => {
    assert.deepEqual(generateUniversity(ORIGIN), university);
    assert.match(university.name, /fictional/);
  });

  it("numbers its works, lists them in its sets and keeps DOIs under the test prefix", () => {
    works.forEach(({ id, url, doi, sets }, index) => {
      assert.equal(id, `oai:demo.example:123456789/${index + 1}`);
      assert.equal(url, `${ORIGIN}/items/${index + 1}`);
      assert.ok(sets.every((spec) => spec in university.sets));
      if (doi) assert.match(doi, /^10\.5555\//);
    });
    assert.equal(works.at(-1).year, 2026);
  });

  it("gives every work its own title and leaves no slot unfilled", () => {
    assert.equal(new Set(works.map(({ title }) => title)).size, works.length);
    for (const { title, abstract } of works) assert.doesNotMatch(title + abstract, /[{}]|undefined/);
  });

  it("has at least 250 content words for each field", () => {
    const functionWords = /^(the|and|among|with|for|from|under|their|during|after|between|across)$/;
    for (const { name, concerns, specialities } of FACULTIES.flatMap(({ fields }) => fields)) {
      const phrases = specialities.flatMap((line) =>
        [line.topics, line.factors, line.settings, line.methods].flat(),
      );
      const words = new Set(
        [...concerns, ...phrases]
          .join(" ")
          .toLowerCase()
          .match(/\p{L}{3,}/gu)
          .filter((word) => !functionWords.test(word)),
      );
      assert.ok(words.size >= 250, `${name} has ${words.size}`);
    }
  });

  it("cites only earlier works of its own", () => {
    const yearOf = new Map(works.map(({ id, doi, year }) => [doi ?? id, year]));
    for (const { references, year } of works)
      assert.ok(references.every((cited) => yearOf.get(cited) < year));
    assert.ok(works.flatMap(({ references }) => references).length > 2 * works.length);
  });

  it("has three generations of advisors, each with a doctorate from before they advise", () => {
    const thesisOf = new Map(theses.map((thesis) => [personOf(thesis.authors[0]), thesis]));
    const generationsAbove = ({ advisors, year }) => {
      const own = thesisOf.get(personOf(advisors[0]));
      if (!own) return 1;
      assert.ok(own.degree === "Doctoral" && own.year < year);
      return 1 + generationsAbove(own);
    };
    assert.deepEqual(new Set(theses.map(generationsAbove)), new Set([1, 2, 3]));
  });

  it("has co-advisors and committees, and nobody in two roles on one thesis", () => {
    assert.ok(theses.some(({ advisors, committee }) => advisors.length === 2 && committee.length > 0));
    for (const { authors, advisors, committee } of theses) {
      const people = [...authors, ...advisors, ...committee].map(personOf);
      assert.equal(new Set(people).size, people.length);
    }
  });

  it("spells advisors in several ways, with one id for each person", () => {
    const named = theses.flatMap(({ advisors, advisorIds = [] }) =>
      advisorIds.map((id, at) => [id, advisors[at]]),
    );
    const distinct = (key) => new Set(named.map(key)).size;
    const people = distinct(([id]) => id);
    assert.equal(
      distinct(([id, name]) => `${id} ${personOf(name)}`),
      people,
    );
    assert.equal(
      distinct(([, name]) => personOf(name)),
      people,
    );
    assert.ok(distinct(([, name]) => name) > 1.2 * people);
  });
});

describe("models trained on the fictional university", () => {
  const exampleDepartments = {
    Medicine: "Internal Medicine",
    Ecology: "Ecology and Evolution",
    Computing: "Artificial Intelligence",
    Economics: "Economics and Finance",
    History: "History",
    Astronomy: "Astronomy",
  };
  // Made up for this test.
  const drafts = {
    Law: "Courts disagree about whether a seller who hides a defect may rely on a clause that excludes liability. We argue that the statute leaves the buyer a claim for damages.",
    Chemistry:
      "A nickel catalyst couples aryl chlorides with secondary amines at room temperature. The reaction tolerates many functional groups and gives high yields.",
    Education:
      "We watched twelve new teachers lead discussions of fractions and asked how coaching changed the questions they put to their students in class.",
    Music:
      "This treatise introduces three neglected sonatas for cello and piano, with notes on the composer's life and advice for performers.",
    "Civil Engineering":
      "Six corroded concrete beams were wrapped in carbon fibre and loaded to failure. The repair restored most of their flexural strength.",
    Psychology:
      "People who dwell on their mistakes reported more anxiety and depression six months later, unless they had learned to regulate their emotions in therapy.",
    "Earth and Climate":
      "Forty years of satellite records show that hurricanes now intensify faster over the warming Atlantic and bring heavier rainfall.",
    "Agriculture and Food":
      "Splitting nitrogen fertilizer into three doses raised the yield of irrigated wheat and left less nitrate in the soil after harvest.",
  };
  const cases = [
    ...generateUniversity(ORIGIN).examples.map(({ field, ...query }) => [exampleDepartments[field], query]),
    ...Object.entries(drafts).map(([department, abstract]) => [department, { abstract }]),
  ];

  let departmentsFor;
  before(async () => (departmentsFor = await trainUniversity()));

  for (const task of ["venues", "supervisors"]) {
    it(`suggest ${task} from the department where a fresh abstract belongs`, async () => {
      const answers = await departmentsFor(
        task,
        cases.map(([, query]) => query),
      );
      assert.deepEqual(
        answers.map(([first]) => first),
        cases.map(([name]) => `Department of ${name}`),
      );
    });
  }
});
