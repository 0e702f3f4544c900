import assert from "node:assert/strict";
import fc from "fast-check";
import { levelOf } from "../../src/corpus/degrees.js";
import { genealogyOf } from "../../src/corpus/genealogy.js";

const graphOf = (rows) =>
  genealogyOf(
    rows.map(([student, advisors, year, degree], key) => ({
      key,
      year,
      degree,
      links: { authors: [student], advisors },
    })),
  );
const advisors = (graph, person) => graph.advisorsOf(person).map(({ advisor }) => advisor);

function ancestorsOf(graph, person) {
  const found = new Set(advisors(graph, person));
  for (const ancestor of found) for (const next of advisors(graph, ancestor)) found.add(next);
  return found;
}

describe("the genealogy", () => {
  it("links a student to each co-advisor, with degree and year", () => {
    const graph = graphOf([[1, [2, 3], 2010, "PhD"]]);
    assert.deepEqual(advisors(graph, 1), [2, 3]);
    assert.deepEqual(graph.studentsOf(3), [{ advisor: 3, student: 1, thesis: 0, degree: "PhD", year: 2010 }]);
  });

  it("does not give a professor the advisor of a young namesake", () => {
    const graph = graphOf([
      [2, [1], 1990, "PhD"],
      [1, [3], 2015, "MSc"],
    ]);
    assert.deepEqual([advisors(graph, 1), advisors(graph, 2)], [[], [1]]);
  });

  it("lets a lecturer supervise bachelors before earning a doctorate", () => {
    assert.deepEqual(
      advisors(
        graphOf([
          [2, [1], 2005, "Licenciatura"],
          [1, [3], 2010, "Doctorado"],
        ]),
        1,
      ),
      [3],
    );
  });

  it("drops only links that close a cycle, and leaves nobody their own ancestor", () => {
    const person = fc.integer({ min: 1, max: 7 });
    fc.assert(
      fc.property(fc.array(fc.tuple(person, fc.uniqueArray(person, { maxLength: 2 }))), (rows) => {
        const graph = graphOf(rows);
        for (const [student, recorded] of rows) {
          assert.ok(!ancestorsOf(graph, student).has(student));
          for (const advisor of recorded.filter((each) => each !== student))
            assert.ok(advisors(graph, student).includes(advisor) || ancestorsOf(graph, advisor).has(student));
        }
      }),
    );
  });

  it("follows a line of descent deeper than the stack", () => {
    const graph = graphOf(Array.from({ length: 30_000 }, (_, at) => [(at + 1) % 30_000, [at]]));
    assert.deepEqual([advisors(graph, 29_999), advisors(graph, 0)], [[29_998], []]);
  });
});

describe("levelOf", () => {
  const SPELLINGS = {
    doctoral: ["Ph.D.", "Doctor of Philosophy (PhD)", "Doutorado", "DPhil", "Doktora"],
    master: ["M.Sc.", "Master's", "Maestría (posgrado)", "Mestrado profissional", "MA", "Yüksek Lisans"],
    bachelor: ["B.A.", "Licenciatura", "Bachelor of Science", "Graduação", "Trabajo de fin de grado"],
  };
  it("knows degrees as they are written in several languages", () => {
    for (const [level, degrees] of Object.entries(SPELLINGS))
      for (const degree of degrees) assert.equal(levelOf(degree), level, degree);
  });

  it("does not guess", () => {
    for (const degree of ["Especialidad", "Diploma", "Pós-Graduação em Direito", "Drama"])
      assert.equal(levelOf(degree), undefined, degree);
  });
});
