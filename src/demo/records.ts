// What the fictional university's library and graduate office would tell the plugin. All of it is made up.
import { DAY_MS, dayOf } from "../common/days.js";
import { Random } from "../math/random.js";
import { importRoster } from "../office/import-roster.js";
import type { RosterColumn } from "../office/roster-rows.js";
import { inputOf, type Input } from "../sources/files/input.js";
import type { Store } from "../store/store.js";
import type { FactName } from "../venues/facts.js";
import { importVenues } from "../venues/import.js";
import { FACULTIES, type Speciality } from "./faculties.js";
import { LATEST_YEAR } from "./research-group.js";
import type { Department, University } from "./university.js";

type Cells<Column extends string> = Partial<Record<Column, string | number | string[]>>;

const SEED = 2026;
const YEARS_UNTIL_EMERITUS = 5;
const SPECIALITIES = FACULTIES.flatMap(({ fields }) => fields).flatMap(({ specialities }) => specialities);

/** Imports a catalogue of the university's journals and a roster of its advisors, once its works are in. */
export async function importRecords(
  store: Store,
  { departments }: University,
  origin: string,
): Promise<void> {
  const random = new Random(SEED);
  const catalogue = SPECIALITIES.map((speciality) => journalOf(speciality, origin, random));
  const roster = departments.flatMap((department) => staffOf(department, origin, random));
  await importVenues(store, [await fileOf("catalogue", catalogue)]);
  await importRoster(store, [await fileOf("roster", roster)], {});
}

function journalOf(
  { name, journal, topics, methods }: Speciality,
  origin: string,
  random: Random,
): Cells<FactName | "name"> {
  const openAccess = random.pick(["full", "full", "hybrid", "none"]);
  const fee = openAccess === "none" ? 0 : random.pick([0, 450, 900, 1800]);
  const weeksToDecision = 4 + random.below(12);
  const standing = random.below(4);
  return {
    name: journal,
    scope: `${name}: original research on ${topics.slice(0, 4).join(", ")} and related questions.`,
    keywords: methods.slice(0, 2),
    publisher: "Quillhaven University Press",
    location: "Quillhaven",
    languages: "en",
    url: `${origin}/`,
    submissionUrl: `${origin}/submit`,
    openAccess,
    fee: `${fee} EUR`,
    otherFees: "no",
    agreement: fee > 0 && random.next() < 0.5 ? "The library pays the fee for Quillhaven authors" : "",
    licences: openAccess === "none" ? "All rights reserved" : random.pick(["CC BY", "CC BY-NC"]),
    indexes: "Imaginary Citation Index",
    impactFactor: (8 + 12 * standing + random.below(12)) / 10,
    ranking: `Q${4 - standing}`,
    h5: 10 + 12 * standing + random.below(12),
    weeksToDecision,
    weeksToPublication: weeksToDecision + 6 + random.below(16),
    deadlines: `Special issue: ${dayOf(new Date(Date.now() + (30 + random.below(300)) * DAY_MS))}`,
    status: "active",
  };
}

function staffOf(
  { name: department, advisors }: Department,
  origin: string,
  random: Random,
): Cells<RosterColumn>[] {
  return advisors.map(({ name, speciality, until }) => {
    const entry = { name, department, url: `${origin}/advisors` };
    if (until <= LATEST_YEAR - YEARS_UNTIL_EMERITUS) return { ...entry, status: "emeritus" };
    const { topics } = SPECIALITIES.find((each) => each.name === speciality)!;
    return {
      ...entry,
      status: random.next() < 0.1 ? "leave" : "available",
      capacity: 6,
      load: random.below(7),
      interests: [speciality, ...random.shuffle([...topics]).slice(0, 2)].join("; "),
    };
  });
}

function fileOf(name: string, rows: object[]): Promise<Input> {
  return inputOf(`${name}.jsonl`, Buffer.from(rows.map((row) => JSON.stringify(row)).join("\n")));
}
