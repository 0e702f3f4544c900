import type { Screen } from "../screen.js";
import { cohort } from "./cohort.js";
import { people } from "./people.js";
import { roster } from "./roster.js";

export const OFFICE_SCREENS: Screen[] = [roster, people, cohort];
