import assert from "node:assert/strict";
import fc from "fast-check";
import { forCandidates } from "../../../src/corpus/identity/people/candidates.js";
import { compareNames } from "../../../src/corpus/identity/people/likeness.js";
import { parseName } from "../../../src/corpus/identity/people/name.js";
import { resolvePeople } from "../../../src/corpus/identity/people/resolve.js";
import { factsOf, spellingsOf } from "../../support/identity.js";

const resolve = (works) => resolvePeople(factsOf(works));
const by = (name, rest = {}) => ({ authors: [name], ...rest });
const advised = (name, id = "", rest = {}) => ({ advisors: [name], advisorIds: [id], ...rest });
const times = (amount, work) => Array.from({ length: amount }, () => work);
/** The positions of the works of each person who bears the surname. */
const worksOf = ({ groups }, surname) =>
  groups
    .filter((group) => group[0].spelling.includes(surname))
    .map((group) => group.map(({ work }) => work.key).sort((a, b) => a - b))
    .sort();

const ORCID = "https://orcid.org/0000-0001-0000-0001";
const OTHER_ORCID = "https://orcid.org/0000-0001-0000-0002";

describe("people, by name alone", () => {
  for (const spellings of [
    ["Hale, Nora", "Nora Hale", "NORA HALE", "HALE Nora", "Hale Nora", "Prof. Nora Hale", "Nora Hale, PhD"],
    ["Ødegård, Søren", "Soren Odegard", String.raw`S{\o}ren {\O}degard`],
    ["Jürgen Großmüller", "Juergen Grossmueller", 'J\\"urgen Grossm¨uller'],
    ["Işık Yıldırım", "Isik YILDIRIM"],
    ["Hale, Nora J.", "N. J. Hale", "Hale NJ", "Hale, N.J.", "Nora Jane Hale", "Hale, N. J. (Nora Jane)"],
    ["Xu-Feng Tarn", "Tarn, Xufeng", "Xu Feng Tarn", "X.-F. Tarn"],
    ["Ida Marsh-Cole", "Marsh Cole, Ida", "Ida Marsh"],
    ["Otis Bray, Jr.", "Bray, Otis, Jr", "Bray Jr., Otis", "Otis Bray"],
    ["Piet van der Lund", "Lund, Piet van der", "van der Lund, Piet"],
    ["Kim VanDelden", "Kim Van Delden", "Kimberly Van Delden"],
    ["Sean O'Rourke", "O’Rourke, Sean", "Sean ORourke"],
    [
      "Ruiz Olmo, María del Pilar",
      "Ma. del Pilar Ruiz Olmo",
      "Ruiz Olmo María del Pilar",
      "Ruiz O., Maria Pilar",
    ],
    ["Brandão, João Pereira da", "João P. Brandão", "Joao Brandao"],
    ["Michael Thorvald", "Micheal Thorvald"],
    ["Ada Lindqvist", "Ada Lindqivst"],
    ["Zhiwei (Ray) Loam", "Zhiwei Loam"],
    ["Петров, Иван", "Иван Петров", "Петров И.", "Ivan Petrov"],
    ["王小明", "王 小明", "王, 小明"],
    ["مُحَمَّد نور", "محمد نور"],
  ]) {
    it(`takes ${spellings.join(" and ")} for one person`, () => {
      assert.deepEqual(spellingsOf(resolve(spellings.map((name) => by(name)))), [spellings.toSorted()]);
    });
  }

  for (const names of [
    ["Maria Brandão", "Mario Brandão", "Marta Brandão"],
    ["Daniel Thorvald", "Daniela Thorvald"],
    ["Nora A. Hale", "Nora B. Hale"],
    ["Otis Bray, Jr.", "Otis Bray, Sr."],
    ["Hale, Nora, 1901-1980", "Hale, Nora, 1975-"],
    ["Ruiz Olmo, Juan", "Olmo Ruiz, Juan", "Ruiz Vega, Juan"],
    ["Yi-Fang Tarn", "Yi Tarn"],
    ["Xiaoming Tarn", "Xiaoping Tarn"],
    ["Ada Hansen", "Ada Hanson"],
    ["Hale, Nora Marsh", "Marsh, Nora"],
    ["Author 1", "Author 2", "Author 12"],
    ["王伟", "王薇"],
    ["कमल शर्मा", "कोमल शर्मा"],
    ["?", "??"],
  ]) {
    it(`keeps ${names.join(" and ")} apart`, () => {
      assert.equal(resolve(names.map((name) => by(name))).groups.length, names.length);
    });
  }

  it("queues an initial that fits two people instead of choosing", () => {
    const found = resolve(
      ["Hale, Nora", "Hale, Neil", "Hale, N."].map((name) => by(name, { department: "Law" })),
    );
    assert.equal(found.groups.length, 3);
    assert.deepEqual(found.doubts.map(({ pair }) => pair.map(({ spelling }) => spelling).sort()).sort(), [
      ["Hale, N.", "Hale, Neil"],
      ["Hale, N.", "Hale, Nora"],
    ]);
  });

  it("asks more of a common surname than of a rare one", () => {
    const relatives = ["Ann", "Bea", "Cal", "Dov", "Eve", "Gus"].map((given) => by(`${given} Hale`));
    const pair = [by("Nora Hale"), by("N. Hale")];
    assert.equal(resolve(pair).groups.length, 1);
    assert.equal(resolve([...pair, ...relatives]).groups.length, 8);
  });
});

describe("people, by context", () => {
  it("gives an initial to the namesake whose co-author it shares", () => {
    const works = [
      ["Nora Hale", "Ola Brim"],
      ["Neil Hale", "Pia Dunn"],
      ["N. Hale", "Ola Brim"],
    ];
    assert.deepEqual(worksOf(resolve(works.map((authors) => ({ authors }))), "Hale"), [[0, 2], [1]]);
  });

  it("accepts a changed letter among the same colleagues", () => {
    const works = [
      ["Ada Hansen", "Ola Brim"],
      ["Ada Hanson", "Ola Brim"],
    ];
    assert.deepEqual(worksOf(resolve(works.map((authors) => ({ authors }))), "Ada"), [[0, 1]]);
  });

  it("never merges two authors of one work, but knows an advisor on the committee", () => {
    assert.equal(resolve([{ authors: ["Nora Hale", "N. Hale"] }]).groups.length, 2);
    assert.equal(resolve([{ advisors: ["Nora Hale"], committee: ["N. Hale"] }]).groups.length, 1);
  });

  it("keeps one advisor whole across departments and decades", () => {
    const works = [
      advised("Nora Hale", "", { department: "Physics", year: 1995, committee: ["Ola Brim"] }),
      advised("Nora Hale", "", { department: "History", year: 2020, committee: ["Pia Dunn"] }),
    ];
    assert.deepEqual(worksOf(resolve(works), "Hale"), [[0, 1]]);
  });

  it("parts namesakes who each have a department and regular co-authors, and queues them", () => {
    const found = resolve([
      ...times(2, { authors: ["Wei Tarn", "Ola Brim"], department: "Department of Physics" }),
      ...times(2, { authors: ["Wei Tarn", "Pia Dunn"], department: "Department of History" }),
    ]);
    assert.deepEqual(worksOf(found, "Tarn"), [
      [0, 1],
      [2, 3],
    ]);
    assert.equal(found.doubts.length, 1);
  });

  it("parts namesakes a lifetime apart, but not a student from the advisor they became", () => {
    assert.equal(
      resolve([by("Nora Hale", { year: 1950 }), by("Nora Hale", { year: 2020 })]).groups.length,
      2,
    );
    const student = by("Nora Hale", { type: "thesis", year: 1980, department: "Physics" });
    assert.equal(
      resolve([student, advised("Nora Hale", "", { year: 2020, department: "History" })]).groups.length,
      1,
    );
  });
});

describe("people, by key", () => {
  it("joins any names that share an ORCID, however it is written", () => {
    const works = [advised("Nora Hale", ORCID), advised("Nora Marsh", "0000-0001-0000-0001", { source: 2 })];
    assert.equal(resolve(works).groups.length, 1);
  });

  it("parts one name by ORCID without asking, and places a keyless mention by its department", () => {
    const found = resolve([
      advised("Wei Tarn", ORCID, { department: "Physics" }),
      advised("Wei Tarn", OTHER_ORCID, { department: "History" }),
      advised("Wei Tarn", "", { department: "History" }),
    ]);
    assert.deepEqual(worksOf(found, "Tarn"), [[0], [1, 2]]);
    assert.deepEqual(found.doubts, []);
  });

  it("does not let a keyless variant bridge two ORCIDs", () => {
    const works = [
      advised("Nora J. Hale", ORCID),
      advised("Nora Jane Hale", OTHER_ORCID),
      advised("Nora Hale"),
    ];
    assert.equal(resolve(works).groups.length, 3);
  });

  it("reads an authority key only within its source", () => {
    assert.equal(
      resolve([advised("Nora Hale", "617"), advised("Otis Bray", "617", { source: 2 })]).groups.length,
      2,
    );
    assert.equal(
      resolve([advised("Nora Hale", "617"), advised("Nora Hale", "88", { source: 2 })]).groups.length,
      1,
    );
    assert.equal(resolve([advised("Nora Hale", "617"), advised("Nora Hale", "88")]).groups.length, 2);
  });

  it("lets one person have keys of several schemes", () => {
    const ids = [ORCID, "http://lattes.cnpq.br/1234567890123456", "http://viaf.org/viaf/1", "617"];
    assert.equal(resolve(ids.map((id) => advised("Nora Hale", id))).groups.length, 1);
  });

  it("overlooks a key copied onto the wrong person", () => {
    const works = [
      ...times(2, advised("Nora Hale", "1")),
      ...times(2, advised("Otis Bray", "2")),
      advised("Otis Bray", "1"),
    ];
    assert.deepEqual(spellingsOf(resolve(works)), [["Nora Hale"], ["Otis Bray"]]);
    assert.equal(
      resolve([{ authors: ["Nora Hale", "Otis Bray"], authorIds: [ORCID, ORCID] }]).groups.length,
      2,
    );
  });

  it("overlooks placeholders and keys made up for each record", () => {
    const names = ["Nora Hale", "Otis Bray", "Ola Brim", "Pia Dunn", "Wei Tarn"];
    assert.equal(resolve(names.map((name) => advised(name, "pending"))).groups.length, 5);
    const uuids = [1, 2, 3].map((n) => `00000000-aaaa-bbbb-cccc-00000000000${n}`);
    for (const ids of [uuids, ["virtual::1", "virtual::2"]]) {
      assert.equal(resolve(ids.map((id) => advised("Nora Hale", id))).groups.length, 1);
    }
  });
});

describe("blocking", () => {
  const profileOf = (spelling) => ({ name: parseName(spelling), mentions: [], keys: [] });
  const name = fc
    .tuple(
      fc.constantFrom("Nora", "N.", "Neil", "William", "Bill", "Michael", "Micheal"),
      fc.constantFrom("", "J.", "Jane", "Nora"),
      fc.constantFrom("Hale", "Hale-Cole", "Cole", "Lindqvist", "Lindqivst"),
    )
    .map((words) => words.join(" "));

  it("finds every pair that comparing all with all would merge unaided", () => {
    fc.assert(
      fc.property(fc.uniqueArray(name, { maxLength: 20, size: "max" }), (names) => {
        const profiles = names.map(profileOf);
        const visited = new Set();
        forCandidates(profiles, (a, b) => visited.add([a.name.form, b.name.form].sort().join()));
        for (const { name: a } of profiles) {
          for (const { name: b } of profiles) {
            const spelledOut = !a.words[0].endsWith(".") && !b.words[0].endsWith(".");
            if (spelledOut && a.form < b.form && compareNames(a, b)?.cost < 3.5) {
              assert.ok(visited.has([a.form, b.form].join()), `${a.form} and ${b.form}`);
            }
          }
        }
      }),
    );
  });

  const syllables = (n) => [...String(n)].map((digit) => "bcdfgklmnp"[digit] + "a").join("");

  it("compares a bounded number of pairs for each bearer of a very common name", () => {
    const profiles = Array.from({ length: 3000 }, (_, n) => profileOf(`Wei ${syllables(n)} Tarn`));
    let pairs = 0;
    forCandidates(profiles, () => pairs++);
    assert.ok(pairs < 200 * profiles.length, `${pairs} pairs`);
  });

  it("resolves works with 3,000 authors", () => {
    const authors = Array.from({ length: 3000 }, (_, n) => `Ida Z${syllables(n)}${syllables(n)}`);
    assert.equal(resolve(times(3, { authors })).groups.length, 3000);
  });
});

describe("parseName", () => {
  it("gives any text a form, and compares alike in both directions", () => {
    const text = fc.string({
      unit: fc.constantFrom(..."aAbé王,.- ()'\\1", "Jr", "de ", "Hale", "Nora "),
      maxLength: 12,
    });
    fc.assert(
      fc.property(text, text, (a, b) => {
        const [first, second] = [parseName(`${a}!`), parseName(`${b}!`)];
        assert.notEqual(first.form, "");
        assert.equal(compareNames(first, second) === undefined, compareNames(second, first) === undefined);
      }),
      { numRuns: 3000 },
    );
  });
});
