import type { Level } from "../../corpus/degrees.js";
import type { Availability, SupervisingRole } from "../../office/roster.js";

/** All that the public is told of a supervisor. Nothing else of the roster may be added to it. */
export interface SupervisorDetails {
  availability?: Availability;
  role?: SupervisingRole;
  department?: string;
  institution?: string;
  place?: string;
  /** The levels of the theses that they have supervised. */
  degrees?: Level[];
  topics?: string[];
  interests?: string;
  /** False if the similar works are not theses of their students, but ones that they wrote or examined. */
  supervisedSimilar?: boolean;
  firstYear?: number;
  latestYear?: number;
  inactive?: boolean;
  url?: string;
  contact?: string;
}

export interface SupervisorFilters {
  institution?: string;
  place?: string;
  department?: string;
  language?: string;
  /** The degree that the student seeks: "bachelor", "master", "doctoral", or a name such as "PhD". */
  degree?: string;
  availability?: Availability[];
}
