import type { TaskName } from "../../recommenders/tasks.js";
import type { Desk } from "./desk.js";
import { readingDesk, relatedDesk } from "./reading.js";
import { supervisorDesk } from "./supervisors.js";
import { authorDesk, manuscriptDesk } from "./venue-fit.js";
import { venueDesk } from "./venues.js";

export const DESKS: Record<TaskName, Desk[]> = {
  venues: [venueDesk, manuscriptDesk],
  "author-venues": [venueDesk, authorDesk],
  supervisors: [supervisorDesk],
  related: [relatedDesk],
  papers: [readingDesk],
  authors: [readingDesk],
};

export function schemasOf(task: TaskName, part: keyof Desk["schemas"]): Record<string, object> {
  return Object.fromEntries(DESKS[task].flatMap(({ schemas }) => Object.entries(schemas[part] ?? {})));
}
