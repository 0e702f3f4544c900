import engineering from "./faculties/engineering.json" with { type: "json" };
import health from "./faculties/health.json" with { type: "json" };
import humanities from "./faculties/humanities.json" with { type: "json" };
import lifeSciences from "./faculties/life-sciences.json" with { type: "json" };
import physicalSciences from "./faculties/physical-sciences.json" with { type: "json" };
import socialSciences from "./faculties/social-sciences.json" with { type: "json" };

/** A line of research, with its journal and the phrases that its abstracts are made of. */
export interface Speciality {
  name: string;
  journal: string;
  /** Names the sentence patterns, in phrasing.json, that suit it. */
  style: string;
  /** What is studied: "grain yield". */
  topics: string[];
  /** What bears on a topic: "drip irrigation". */
  factors: string[];
  /** Where, with its preposition: "in rice paddies". */
  settings: string[];
  /** How: "soil sampling". */
  methods: string[];
}

/** Each field has a department of its name. */
export interface Field {
  name: string;
  /** Broad phrases with the words that the whole field uses most: "agricultural production". */
  concerns: string[];
  specialities: Speciality[];
}

interface Faculty {
  name: string;
  fields: Field[];
}

export const FACULTIES: Faculty[] = [
  health,
  lifeSciences,
  physicalSciences,
  engineering,
  socialSciences,
  humanities,
];
