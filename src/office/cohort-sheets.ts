import writeExcelFile from "write-excel-file/node";
import { worthShowing } from "../answers/display/shortlist.js";
import { tally } from "../common/collections.js";
import { csvText } from "../sources/files/tables/write-csv.js";
import type { Cohort, Placement } from "./cohort.js";

type Line = Record<string, string | number | undefined>;

interface Sheet {
  name: string;
  /** Each heading with its width in characters. */
  columns: Record<string, number>;
  lines: Line[];
}

const SHORTLIST = 5;
const RANKS = Array.from({ length: SHORTLIST }, (_, at) => `Shortlist ${at + 1}`);

export function cohortAsCsv(cohort: Cohort): string {
  const { columns, lines } = allocationSheet(cohort);
  return csvText(Object.keys(columns), lines);
}

/** Every text goes into a text cell, so none can act as a formula. */
export function cohortAsWorkbook(cohort: Cohort): Promise<Buffer> {
  const sheets = [allocationSheet, shortlistSheet, supervisorSheet].map((sheetOf) => sheetOf(cohort));
  return writeExcelFile(
    sheets.map(({ name, columns, lines }) => ({
      sheet: name,
      stickyRowsCount: 1,
      columns: Object.values(columns).map((width) => ({ width })),
      data: [
        Object.keys(columns).map((value) => ({ value, fontWeight: "bold" as const })),
        ...lines.map((line) => Object.keys(columns).map((heading) => line[heading] ?? null)),
      ],
    })),
  ).toBuffer();
}

function allocationSheet({ placements }: Cohort): Sheet {
  const lines = placements.map((placement) => {
    const { proposal, answer, supervisor } = placement;
    return {
      Proposal: proposal.id,
      Student: proposal.student,
      Title: proposal.query.title,
      "Proposed supervisor": supervisor?.name,
      "Supervisor id": supervisor?.id,
      Rank: supervisor && answer.results.indexOf(supervisor) + 1,
      Fit: supervisor?.score,
      Note: noteOn(placement),
      ...Object.fromEntries(RANKS.map((heading, at) => [heading, answer.results[at]?.name])),
    };
  });
  const columns = {
    Proposal: 12,
    Student: 24,
    Title: 50,
    "Proposed supervisor": 28,
    "Supervisor id": 13,
    Rank: 6,
    Fit: 9,
    Note: 40,
    ...Object.fromEntries(RANKS.map((heading) => [heading, 28])),
  };
  return { name: "Allocation", columns, lines };
}

function shortlistSheet({ placements }: Cohort): Sheet {
  const lines = placements.flatMap(({ proposal, answer }) =>
    answer.results.slice(0, SHORTLIST).map((result, at) => ({
      Proposal: proposal.id,
      Student: proposal.student,
      Rank: at + 1,
      Supervisor: result.name,
      "Supervisor id": result.id,
      Fit: result.score,
      Role: result.role,
      Department: result.department,
      "Closest work or interests": result.evidence[0]?.name,
    })),
  );
  const columns = {
    Proposal: 12,
    Student: 24,
    Rank: 6,
    Supervisor: 28,
    "Supervisor id": 13,
    Fit: 9,
    Role: 14,
    Department: 30,
    "Closest work or interests": 70,
  };
  return { name: "Shortlists", columns, lines };
}

/** Shows who is asked for too often, and who never. */
function supervisorSheet({ placements, freePlaces }: Cohort): Sheet {
  const allocated = tally(placements.map(({ supervisor }) => supervisor?.id));
  const shortlisted = tally(
    placements.flatMap(({ answer }) => answer.results.slice(0, SHORTLIST).map(({ id }) => id)),
  );
  const lines = [...freePlaces].map(([id, { name, places }]) => ({
    Supervisor: name,
    "Supervisor id": id,
    "Free places": places,
    Allocated: allocated.get(id) ?? 0,
    Shortlisted: shortlisted.get(id) ?? 0,
  }));
  return {
    name: "Supervisors",
    columns: { Supervisor: 28, "Supervisor id": 13, "Free places": 12, Allocated: 12, Shortlisted: 12 },
    lines: lines.sort((a, b) => b.Shortlisted - a.Shortlisted),
  };
}

function noteOn({ answer: { results, reason }, supervisor }: Placement): string | undefined {
  if (results.length === 0) return reason;
  if (!supervisor) return "Nobody who fits has a place left to lead it.";
  if (!worthShowing(results).includes(supervisor))
    return "A distant fit: those who are closer have no place left to lead it.";
  return reason ?? (supervisor.availability === "unconfirmed" ? "Availability is not confirmed." : undefined);
}
