import type { Work } from "../corpus/work.js";
import { Random } from "../math/random.js";
import examples from "./examples.json" with { type: "json" };
import { FACULTIES } from "./faculties.js";
import { catalogueName, personMaker } from "./people.js";
import { type Publication, publish } from "./publications.js";
import { foundGroup, type ResearchGroup } from "./research-group.js";
import type { Text } from "./writer.js";

export interface Department {
  name: string;
  faculty: string;
  /** The OAI-PMH sets of its faculty and of itself. */
  sets: [community: string, collection: string];
  advisors: { name: string; speciality: string; from: number; until: number }[];
}

export interface University {
  name: string;
  /** Oldest first; the work at index 41 is item 42. */
  works: Work[];
  sets: Record<string, string>;
  departments: Department[];
  /** Drafts for a visitor to try. None is among the works. */
  examples: (Text & { field: string })[];
}

const NAME = "Quillhaven University (fictional)";
const SEED = 1998;
/** The handle prefix of an unregistered DSpace, and the DOI prefix set aside for tests. */
const HANDLE_PREFIX = "123456789";
const DOI_PREFIX = "10.5555";

/** Invents a university and all that it has published. Only the addresses depend on `origin`. */
export function generateUniversity(origin: string): University {
  const random = new Random(SEED);
  const newPerson = personMaker(random);
  const sets: Record<string, string> = {};
  const departments: Department[] = [];
  const publications: Publication[] = [];

  const addSet = (kind: "com" | "col", name: string): string => {
    const spec = `${kind}_${HANDLE_PREFIX}_${9001 + Object.keys(sets).length}`;
    sets[spec] = name;
    return spec;
  };

  for (const { name, fields } of FACULTIES) {
    const faculty = `Faculty of ${name}`;
    const community = addSet("com", faculty);
    for (const field of fields) {
      const groups = field.specialities.map((speciality) => foundGroup(speciality, newPerson, random));
      const name = `Department of ${field.name}`;
      const department: Department = {
        name,
        faculty,
        sets: [community, addSet("col", name)],
        advisors: groups.flatMap(directoryEntries),
      };
      departments.push(department);
      for (const publication of publish(field, groups, random)) {
        publications.push(Object.assign(publication, { department: name, sets: department.sets }));
      }
    }
  }

  const works = deposit(random.shuffle(publications), origin);
  departments.sort((one, other) => one.name.localeCompare(other.name, "en"));
  return { name: NAME, works, sets, departments, examples };
}

function directoryEntries({ advisors, speciality }: ResearchGroup): Department["advisors"] {
  return advisors.map(({ person, ...years }) => ({
    name: catalogueName(person),
    speciality: speciality.name,
    ...years,
  }));
}

/** Numbers the works by year. A work cites an article by its DOI and a thesis by its id. */
function deposit(publications: Publication[], origin: string): Work[] {
  const citedAs = new Map<Publication, string>();
  return publications
    .toSorted((one, other) => one.year - other.year)
    .map((publication, index) => {
      const { cites, ...details } = publication;
      const number = index + 1;
      const work: Work = {
        id: `oai:demo.example:${HANDLE_PREFIX}/${number}`,
        ...details,
        language: "en",
        url: `${origin}/items/${number}`,
        references: cites.map((cited) => citedAs.get(cited)!),
        ...(details.type === "thesis"
          ? { institution: NAME }
          : { doi: `${DOI_PREFIX}/quillhaven.${number}` }),
      };
      citedAs.set(publication, work.doi ?? work.id);
      return work;
    });
}
