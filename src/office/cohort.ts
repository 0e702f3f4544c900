import { setImmediate } from "node:timers/promises";
import { checkQuery } from "../answers/query/check.js";
import type { Service } from "../answers/serving/service.js";
import type { Answer, Query, Result } from "../answers/types.js";
import { QueryError, ScholarmatchError } from "../common/errors.js";
import { oneOf } from "../common/words.js";
import { levelOf, LEVELS } from "../corpus/degrees.js";
import { publicId } from "../corpus/identity/entity.js";
import { Allocation } from "../math/allocation.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import type { Input } from "../sources/files/input.js";
import { RowReader, type Row, type RowFormat } from "../sources/files/rows.js";
import { splitList } from "../sources/files/tables/cells.js";
import { rosterOf } from "./current-roster.js";
import { availabilityOf, roleOf } from "./roster.js";

export const MOST_PROPOSALS = 1000;
/** How many supervisors are weighed for each proposal. */
const CONSIDERED = 50;

type Column =
  "id" | "student" | "title" | "abstract" | "keywords" | "degree" | "department" | "institution" | "place";

const FORMAT: RowFormat<Column> = {
  items: "proposals",
  required: [["title", "abstract", "keywords"]],
  titles: ["title", "abstract", "keywords"],
  columns: {
    id: ["student id", "student number", "applicant id", "reference", "number"],
    student: ["name", "student name", "applicant", "candidate", "author"],
    title: ["topic", "proposal title", "working title"],
    abstract: ["proposal", "summary", "description"],
    keywords: [],
    degree: ["level"],
    department: [],
    institution: [],
    place: [],
  },
};

export interface Proposal {
  /** The file's own id for it, or else where in the file it stood. */
  id: string;
  student?: string;
  query: Query;
}

export interface Placement {
  proposal: Proposal;
  answer: Answer;
  supervisor?: Result;
}

export interface Cohort {
  placements: Placement[];
  /** How many more students each supervisor may lead, by id, of all who were considered or are available. */
  freePlaces: Map<string, { name: string; places: number }>;
}

/** Throws a `RejectedRowsError` if any row is at fault: an allocation without it would be another allocation. */
export async function readProposals(file: Input): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  for await (const proposal of new RowReader(FORMAT, {}).read([file], (row, { place }) =>
    proposalOf(row, place),
  )) {
    if (proposals.push(proposal) > MOST_PROPOSALS)
      throw new ScholarmatchError(
        `${file.name} has more than ${MOST_PROPOSALS} proposals; run each programme on its own.`,
      );
  }
  if (proposals.length === 0)
    throw new ScholarmatchError(`${file.name} holds no proposals; add a row for each.`);
  return proposals;
}

/** `usualPlaces` is for those whose capacity the roster does not give. */
export async function allocate(
  proposals: Proposal[],
  service: Service,
  usualPlaces: number,
): Promise<Cohort> {
  const { gate } = service.site;
  const { entries } = rosterOf(gate);
  const placesOf = (id: number): number => {
    const entry = entries.get(id);
    if (entry && roleOf(entry) !== "lead") return 0;
    return entry?.capacity === undefined
      ? usualPlaces
      : Math.max(0, Math.floor(entry.capacity - (entry.load ?? 0)));
  };
  const freePlaces: Cohort["freePlaces"] = new Map();
  for (const [id, entry] of entries) {
    const person = availabilityOf(entry, gate.today) === "available" && gate.entity(id);
    if (person) freePlaces.set(publicId(person), { name: person.name, places: placesOf(id) });
  }

  const allocation = new Allocation((id: string) => freePlaces.get(id)!.places);
  const answers: Answer[] = [];
  for (const { query } of proposals) {
    const answer = await service.recommend("supervisors", query);
    for (const { id, name } of answer.results)
      freePlaces.set(id, { name, places: placesOf(Number(id.slice(1))) });
    allocation.add(new Map(answer.results.map(({ id, score }) => [id, score])));
    answers.push(answer);
    // Visitors' queries get their turn.
    await setImmediate();
  }
  const placements = allocation.places.map((chosen, at) => ({
    proposal: proposals[at]!,
    answer: answers[at]!,
    supervisor: answers[at]!.results.find(({ id }) => id === chosen),
  }));
  return { placements, freePlaces };
}

function proposalOf(row: Row<Column>, place: string): Proposal {
  const { title, abstract, degree, department, institution } = row;
  const keywords = splitList(row.keywords ?? "").filter(Boolean);
  if (degree && !levelOf(degree)) throw new RowProblem(`degree is ${quoted(degree)}; write ${oneOf(LEVELS)}`);
  const filters = {
    degree,
    department,
    institution,
    place: row.place,
    availability: ["available", "unconfirmed"],
  };
  try {
    const query = checkQuery("supervisors", { title, abstract, keywords, filters, limit: CONSIDERED });
    return { id: row.id || place, student: row.student, query };
  } catch (error) {
    throw error instanceof QueryError ? new RowProblem(error.message.replace(/\.$/, "")) : error;
  }
}
