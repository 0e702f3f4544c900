import { QueryError } from "../common/errors.js";
import { oneOf } from "../common/words.js";
import type { Settings } from "../settings/manifest.js";
import { authorVenues } from "./author-venues/task.js";
import type { Task } from "./contract.js";
import { authors } from "./reading/authors.js";
import { papers } from "./reading/papers.js";
import { related } from "./related/task.js";
import { supervisors } from "./supervisors/task.js";
import type { TaskName } from "./task-name.js";
import { venues } from "./venues/task.js";

export const TASKS = {
  venues,
  "author-venues": authorVenues,
  supervisors,
  related,
  papers,
  authors,
} satisfies Record<TaskName, Task>;

export type { TaskName };

export const TASK_NAMES = Object.keys(TASKS) as TaskName[];

export function isTaskName(name: string): name is TaskName {
  return Object.hasOwn(TASKS, name);
}

export function checkTask(name: string): TaskName {
  if (isTaskName(name)) return name;
  throw new QueryError(`There is no task "${name}"; choose ${oneOf(TASK_NAMES)}.`);
}

/** The method that answers unless a query names another. */
export function chosenMethod(task: TaskName, settings: Settings): string {
  return settings[`methods.${task === "author-venues" ? "authorVenues" : task}`];
}

export function checkMethod(task: TaskName, method: string): string {
  if (Object.hasOwn(TASKS[task].methods, method)) return method;
  throw new QueryError(
    `There is no method "${method}" for ${task}; choose ${oneOf(Object.keys(TASKS[task].methods))}.`,
  );
}
