import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { imported, problemsIn, workbookOf } from "../../../support/files.js";

// All works here are made up.
const HEADER = ["id", "title", "authors", "year", "embargoUntil"];
const ROWS = [
  [
    "1",
    "A gestão das bibliotecas e o “conhecimento” que não se vê",
    "Müller, Anna; Souza, José",
    "2019",
    "2031-03-04",
  ],
  ["2", 'What the "quiet" rivers carry, and where they leave it', "Lee, Kim", "2021", ""],
];
const WORKS = [
  {
    id: "1",
    title: ROWS[0][1],
    authors: ["Müller, Anna", "Souza, José"],
    year: 2019,
    language: "pt",
    embargoUntil: "2031-03-04",
  },
  { id: "2", title: ROWS[1][1], authors: ["Lee, Kim"], year: 2021, language: "en" },
];
const csv = (options = {}, rows = [HEADER, ...ROWS]) => stringify(rows, options);
const lastTitleIn = async (content, options) => (await imported(content, options)).works.at(-1).title;

describe("works in a table", () => {
  const savings = {
    commas: csv(),
    semicolons: csv({ delimiter: ";" }),
    tabs: csv({ delimiter: "\t" }),
    "tabs and no quoting": [HEADER, ...ROWS].map((row) => row.join("\t")).join("\n"),
    bars: csv({ delimiter: "|" }),
    "a space after each separator": csv({ delimiter: ", ", quoted: true }),
    "a sep= line": `sep=;\r\n${csv({ delimiter: ";" })}`,
    "Windows line ends and a byte-order mark": csv({ record_delimiter: "windows", bom: true }),
    "old Mac line ends": csv({ record_delimiter: "mac" }),
    "a title and blank rows": csv({}, [["Works, by year"], [""], HEADER, ROWS[0], ["", ""], ROWS[1], [" "]]),
    "headings as words": csv({}, [["ID", " Title ", "Author(s)", "YEAR", "Embargo until"], ...ROWS]),
    "an empty last column": csv(
      {},
      [HEADER, ...ROWS].map((row) => [...row, ""]),
    ),
    "a row of totals": csv({}, [HEADER, ...ROWS, ["Total", "", "", "4040"]]),
    "a row that counts the works": csv({}, [HEADER, ...ROWS, ["Total:", "2 works"]]),
    "a repeated header": csv({}, [HEADER, ROWS[0], HEADER, ROWS[1]]),
    "UTF-16": Buffer.from(`\uFEFF${csv({ delimiter: "\t" })}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\uFEFF${csv()}`, "utf16le").swap16(),
    "Windows-1252": iconv.encode(csv(), "windows-1252"),
    "Mac Roman": iconv.encode(csv(), "macintosh"),
    gzip: gzipSync(csv()),
    XLSX: workbookOf({
      Works: [
        ["Works"],
        [],
        HEADER,
        [1, ...ROWS[0].slice(1, 3), 2019, new Date("2031-03-04")],
        [],
        [2, ...ROWS[1].slice(1, 3), 2021],
      ],
    }),
  };
  for (const [saving, content] of Object.entries(savings))
    it(`reads a file saved with ${saving}`, async () =>
      assert.deepEqual((await imported(content)).works, WORKS));

  it("keeps a work whose title reads like a row of totals", async () => {
    assert.equal(await lastTitleIn("title,id,year\nTotal,7,2009\n"), "Total");
  });

  it("reads an accent rightly when it first comes megabytes in", async () => {
    const text = `id,title,notes\n1,Plain,${"plain words ".repeat(250_000)}\n2,Le café de José\n`;
    for (const encoding of ["utf-8", "windows-1252"])
      assert.equal(await lastTitleIn(iconv.encode(text, encoding)), "Le café de José");
  });

  it("takes a NUL in UTF-8 for no sign of UTF-16", async () => {
    assert.equal(await lastTitleIn("id,title\n1,Le café de José\0\n"), "Le café de José");
  });

  it("says which legacy encoding it chose, and obeys another", async () => {
    assert.match((await problemsIn(savings["Windows-1252"]))[0], /^read as windows-1252/);
    const greek = iconv.encode("id,title\n1,Ποτάμια\n", "windows-1253");
    assert.equal(await lastTitleIn(greek, { encoding: "windows-1253" }), "Ποτάμια");
  });

  it("counts the lines inside cells when it places a row", async () => {
    assert.deepEqual(await problemsIn('Works\r\nid,title\r\n1,"A\r\nB"\r\n\r\n2,\r\n3,C,D\r\n'), [
      "line 6: it has no title.",
      "line 7: it has 3 cells for 2 columns; put quotes round values that hold the separator.",
    ]);
  });

  it("keeps a stray quotation mark, unless it swallows other rows", async () => {
    assert.equal(await lastTitleIn('id\ttitle\n1\t"Quiet" rivers, 5" deep\n'), '"Quiet" rivers, 5" deep');
    assert.match((await problemsIn('id,title\n1,"A\n2,B\n3,"C"\n'))[0], /^line 2: .* joins it to line 4/);
    assert.match((await problemsIn('id,title\n1,A\n2,"B\n3,C\n'))[0], /^line 3: .* never closed/);
  });

  it("names the columns that it leaves out", async () => {
    assert.deepEqual(await problemsIn(",id,title,Shelf\n0,1,A,B2\n"), [
      'left out what is not in the work format: "column 1", "Shelf".',
    ]);
  });

  it("refuses a table without its header, or with a column twice", async () => {
    await assert.rejects(
      imported("name,year\nA,2020\n"),
      /no row near its top that names the columns "id" and "title"/,
    );
    await assert.rejects(imported("id,title,Title\n1,A,B\n"), /two columns for title/);
  });

  it("refuses what is not a table at all", async () => {
    await assert.rejects(imported("%PDF-1.7\n\0\0\0"), /neither text nor an XLSX/);
    await assert.rejects(imported(savings.XLSX.subarray(0, 200)), /damaged or is not an XLSX/);
  });

  it("reads every sheet that has the header, and names the others", async () => {
    const workbook = workbookOf({
      Notes: [["Read me"]],
      Old: [HEADER, ROWS[0]],
      New: [[], HEADER, ROWS[1], ["3"]],
    });
    const { works, messages } = await imported(workbook, { skipInvalid: true });
    assert.deepEqual(works, WORKS);
    assert.deepEqual(messages, [
      'left out sheet "Notes", where no row names the columns "id" and "title".',
      'sheet "New", row 4: it has no title.',
    ]);
  });

  it("refuses a workbook that would expand past the limits", async () => {
    const farCell = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
    await assert.rejects(imported(workbookOf({ Works: farCell })), /more than 20,000,000 cells/);
    // The archive's directory gives each part's size; this part is large enough to be believed.
    const huge = workbookOf({ Works: Array.from({ length: 200_000 }, (_, at) => at ** 2).join() });
    const unpackedSize = huge.lastIndexOf("PK\x01\x02") + 24;
    huge.writeUInt32LE(257 * 2 ** 20, unpackedSize);
    await assert.rejects(imported(huge), /unpacks to more than 256 MB/);
  });
});
