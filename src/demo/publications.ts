import type { Work } from "../corpus/work.js";
import type { Random } from "../math/random.js";
import type { Field } from "./faculties.js";
import { type Person, spell } from "./people.js";
import { advisorsIn, authorsIn, LATEST_YEAR, type ResearchGroup, type Thesis } from "./research-group.js";
import { Writer } from "./writer.js";

/** A work that the repository has yet to number. */
export interface Publication extends Omit<Work, "id" | "references"> {
  year: number;
  cites: Publication[];
}

const ARTICLES_PER_GROUP = 15;
const YEARS_OF_ARTICLES = 20;
/** Older records name advisors without an id, as they do in real repositories. */
const FIRST_YEAR_OF_AUTHORITY_IDS = 2012;

/** The theses and articles of the groups of one department. */
export function publish(field: Field, department: ResearchGroup[], random: Random): Publication[] {
  const byGroup = department.map((group) => {
    const writer = new Writer(group.speciality, field.concerns, random);
    const colleagues = department.filter((other) => other !== group);
    return [
      ...group.theses.map((thesis) => ({ ...writer.write("thesis"), ...defend(thesis, department, random) })),
      ...Array.from({ length: ARTICLES_PER_GROUP }, () => ({
        ...writer.write("paper"),
        ...article(group, colleagues, random),
      })),
    ].map((work): Publication => ({ ...work, cites: [] }));
  });

  const all = byGroup.flat();
  for (const own of byGroup) {
    for (const work of own) {
      const earlier = (works: Publication[]): Publication[] => works.filter(({ year }) => year < work.year);
      work.cites = [
        ...new Set([...some(earlier(own), 2 + random.below(4), random), ...some(earlier(all), 1, random)]),
      ];
    }
  }
  return all;
}

type Details = Omit<Publication, "title" | "cites">;

function defend(
  { student, advisor, year, degree }: Thesis,
  department: ResearchGroup[],
  random: Random,
): Details {
  const others = advisorsIn(year, department).filter((person) => person !== advisor);
  const committee = some(others, 3, random);
  const coAdvisors = committee.length === 3 && random.next() < 0.12 ? committee.splice(0, 1) : [];
  const advisors = [advisor, ...coAdvisors];
  return {
    type: "thesis",
    year,
    degree,
    authors: [spell(student, random)],
    advisors: advisors.map((person) => spell(person, random)),
    ...(year >= FIRST_YEAR_OF_AUTHORITY_IDS && { advisorIds: advisors.map(({ id }) => id) }),
    committee: committee.map((person) => spell(person, random)),
  };
}

function article(group: ResearchGroup, colleagues: ResearchGroup[], random: Random): Details {
  const year = LATEST_YEAR - random.below(YEARS_OF_ARTICLES);
  const guests: Person[] = random.next() < 0.25 ? some(advisorsIn(year, colleagues), 1, random) : [];
  const mostAuthors = group.speciality.style === "interpretive" ? 2 : 4;
  const authors = [...some(authorsIn(year, group), 1 + random.below(mostAuthors), random), ...guests];
  return {
    type: "article",
    year,
    authors: authors.map((person) => spell(person, random)),
    venue: group.speciality.journal,
  };
}

function some<T>(items: T[], most: number, random: Random): T[] {
  return random.shuffle([...items]).slice(0, most);
}
