import type { Random } from "../math/random.js";
import type { Speciality } from "./faculties.js";
import type { Person } from "./people.js";

export const LATEST_YEAR = 2026;

export interface Advisor {
  person: Person;
  /** The first and last year in which they supervise. */
  from: number;
  until: number;
}

export interface Thesis {
  student: Person;
  advisor: Person;
  year: number;
  degree: "Doctoral" | "Master's";
}

/** The people of one speciality: a founder, a student who succeeds them, and that student's own successor. */
export interface ResearchGroup {
  speciality: Speciality;
  advisors: Advisor[];
  theses: Thesis[];
}

/** For each generation: how many theses it supervises, and over how many years. */
const GENERATIONS = [
  { theses: 3, years: 18 },
  { theses: 4, years: 17 },
  { theses: 4, years: 9 },
];
const FIRST_YEAR = 1998;
const YEARS_UNTIL_ADVISING = 8;

export function foundGroup(speciality: Speciality, newPerson: () => Person, random: Random): ResearchGroup {
  const group: ResearchGroup = { speciality, advisors: [], theses: [] };
  let advisor = newPerson();
  let from = FIRST_YEAR + random.below(4);
  for (const generation of GENERATIONS) {
    const until = Math.min(from + generation.years, LATEST_YEAR);
    const theses = Array.from({ length: generation.theses }, (_, index): Thesis => ({
      student: newPerson(),
      advisor,
      year: from + Math.round(((until - from) * index) / (generation.theses - 1)),
      degree: index === 0 || random.next() < 0.6 ? "Doctoral" : "Master's",
    }));
    group.advisors.push({ person: advisor, from, until });
    group.theses.push(...theses);
    advisor = theses[0]!.student;
    from += YEARS_UNTIL_ADVISING + random.below(2);
  }
  return group;
}

export function advisorsIn(year: number, groups: ResearchGroup[]): Person[] {
  return groups
    .flatMap(({ advisors }) => advisors)
    .filter(({ from, until }) => from <= year && year <= until)
    .map(({ person }) => person);
}

/** Advisors, and students within a few years of their thesis. */
export function authorsIn(year: number, group: ResearchGroup): Person[] {
  const students = group.theses
    .filter((thesis) => Math.abs(thesis.year - year) <= 4)
    .map(({ student }) => student);
  return [...new Set([...advisorsIn(year, [group]), ...students])];
}
