import { keyedBy } from "../common/collections.js";
import { isBelow, levelOf } from "./degrees.js";
import type { Links } from "./identity/entity.js";

/** Any work that names an advisor counts as a thesis. */
export interface Thesis {
  key: number;
  year?: number;
  degree?: string;
  links: Pick<Links, "authors" | "advisors">;
}

/** One advisor of one student, for one thesis. */
export interface Descent {
  advisor: number;
  student: number;
  thesis: number;
  degree?: string;
  year?: number;
}

/** Who supervised whom. Nobody is their own ancestor. Lists are in order of year, with the undated last. */
export interface Genealogy {
  advisorsOf(person: number): Descent[];
  studentsOf(person: number): Descent[];
}

const UNDATED = 10_000;

/**
 * Where the records cannot all be true, as when two namesakes pass for one person, it is the link to the
 * person's supposed advisor that is dropped: their students are the better attested.
 */
export function genealogyOf(theses: Iterable<Thesis>): Genealogy {
  const recorded = descentsIn(theses);
  const supervised = keyedBy(recorded, ({ advisor }) => advisor);
  const timely = recorded.filter(
    (own) => !supervised.get(own.student)?.some((other) => precedes(other, own)),
  );
  const descents = withoutCycles(timely);
  const advisors = keyedBy(descents, ({ student }) => student);
  const students = keyedBy(descents, ({ advisor }) => advisor);
  return {
    advisorsOf: (person) => advisors.get(person) ?? [],
    studentsOf: (person) => students.get(person) ?? [],
  };
}

function descentsIn(theses: Iterable<Thesis>): Descent[] {
  const descents: Descent[] = [];
  for (const { key, year, degree, links } of theses) {
    for (const advisor of links.advisors) {
      for (const student of links.authors) {
        if (student !== advisor) descents.push({ advisor, student, thesis: key, degree, year });
      }
    }
  }
  return descents.sort((a, b) => (a.year ?? UNDATED) - (b.year ?? UNDATED) || a.thesis - b.thesis);
}

/** A lecturer may supervise bachelors before earning a doctorate, but not a degree that they have yet to earn. */
function precedes(supervised: Descent, own: Descent): boolean {
  if (supervised.year === undefined || own.year === undefined || supervised.year >= own.year) return false;
  return !isBelow(levelOf(supervised.degree), levelOf(own.degree));
}

/** Walks down from the earliest advisors, and drops each link that leads back to someone on the way there. */
function withoutCycles(descents: Descent[]): Descent[] {
  const below = keyedBy(descents, ({ advisor }) => advisor);
  const onPath = new Map<number, boolean>();
  const closing = new Set<Descent>();
  const path: { person: number; next: number }[] = [];
  const enter = (person: number): void => {
    if (onPath.has(person) || !below.has(person)) return;
    onPath.set(person, true);
    path.push({ person, next: 0 });
  };
  for (const founder of below.keys()) {
    enter(founder);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const descent = below.get(step.person)![step.next++];
      if (!descent) onPath.set(path.pop()!.person, false);
      else if (onPath.get(descent.student)) closing.add(descent);
      else enter(descent.student);
    }
  }
  return descents.filter((descent) => !closing.has(descent));
}
