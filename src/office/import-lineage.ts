import { count } from "../common/words.js";
import { cleanLine } from "../sources/clean/text.js";
import { readYear } from "../sources/files/dates.js";
import { RowProblem } from "../sources/files/entry.js";
import type { Importer } from "../sources/files/importer.js";
import { RowReader, type Row, type RowFormat } from "../sources/files/rows.js";
import { splitList } from "../sources/files/tables/cells.js";
import { saveLineage, type LineageLink } from "../store/office.js";
import { change } from "../store/store.js";
import { currentRecords } from "./edits.js";
import { keysIn, PersonFinder, readName, type Naming, type Person } from "./names.js";

type Column = "student" | "studentId" | "advisor" | "advisorId" | "degree" | "year";

const FORMAT: RowFormat<Column> = {
  items: "lineage",
  required: ["student", "advisor"],
  columns: {
    student: ["name", "author", "advisee"],
    studentId: ["student orcid", "id", "orcid"],
    advisor: ["advisors", "adviser", "supervisor", "supervisors"],
    advisorId: ["advisor ids", "advisor orcid", "supervisor id"],
    degree: [],
    year: ["date"],
  },
};
const LONGEST_DEGREE = 100;

/** Adds who supervised whom elsewhere to the genealogy. */
export const importLineage: Importer = async (store, files, options) => {
  const reader = new RowReader(FORMAT, options);
  const rows = await reader.readAll(files, (row, origin) => ({ ...readRow(row), ...origin }));

  const finder = await PersonFinder.open(store);
  const found: { student: Person; advisor: Person; degree: string; year: number | null }[] = [];
  for (const { people, degree, year, place, report } of rows) {
    const findings = [];
    for (const naming of people) findings.push(await finder.find(naming));
    for (const { remark } of findings) if (remark) report.warn(`${place}: ${remark}`);
    const [student, ...advisors] = findings.map(({ person }) => person);
    for (const advisor of advisors) {
      if (!student || !advisor) continue;
      if (student === advisor) report.warn(`${place}: left out, because nobody is their own advisor`);
      else found.push({ student, advisor, degree, year });
    }
  }

  const summary = await change(store, async (transaction) => {
    await finder.declareNewcomers(
      transaction,
      found.flatMap(({ student, advisor }) => [student, advisor]),
    );
    const { lineage, now } = await currentRecords(transaction);
    const keyOf = ({ student, advisor, degree }: LineageLink): string =>
      `${now(student)} ${now(advisor)} ${degree}`;
    const held = new Map(lineage.map((link) => [keyOf(link), link]));
    const numbered = found.map((link) => ({ ...link, student: link.student.id!, advisor: link.advisor.id! }));
    const links = [...new Map(numbered.map((link) => [keyOf(link), link])).values()];
    const changed = links.filter((link) => held.get(keyOf(link))?.year !== link.year);
    await saveLineage(
      transaction,
      changed.map((link) => ({ ...(held.get(keyOf(link)) ?? link), year: link.year })),
    );
    const added = changed.filter((link) => !held.has(keyOf(link))).length;
    return `${count(added, "link")} added, ${changed.length - added} updated, ${links.length - changed.length} unchanged.`;
  });
  return { summary, messages: reader.reports.messages() };
};

/** The student comes first among the people. */
function readRow(row: Row<Column>): { people: Naming[]; degree: string; year: number | null } {
  const advisorIds = splitList(row.advisorId ?? "");
  const advisors = splitList(row.advisor!).flatMap((name, at) =>
    name ? { name: readName(name, "advisor"), keys: keysIn(advisorIds[at]) } : [],
  );
  const degree = cleanLine(row.degree ?? "");
  if (degree.length > LONGEST_DEGREE)
    throw new RowProblem(`degree is longer than ${LONGEST_DEGREE} characters`);
  return {
    people: [{ name: readName(row.student!, "student"), keys: keysIn(row.studentId) }, ...advisors],
    degree,
    year: (row.year ? readYear("year", row.year) : undefined) ?? null,
  };
}
