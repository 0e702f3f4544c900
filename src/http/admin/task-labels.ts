import { isTaskName, type TaskName } from "../../recommenders/tasks.js";

const LABELS: Record<TaskName, string> = {
  venues: "Venues for a manuscript",
  "author-venues": "Venues for an author",
  supervisors: "Supervisors",
  related: "Related works",
  papers: "Papers to read",
  authors: "Authors to read",
};

export function taskLabel(task: string): string {
  return isTaskName(task) ? LABELS[task] : task;
}
