import type { Request } from "express";
import { ScholarmatchError } from "../../../../common/errors.js";
import type { Evaluation } from "../../../../evaluation/evaluate.js";
import { listJobs, type Job } from "../../../../jobs/jobs.js";
import { checkTask, TASK_NAMES } from "../../../../recommenders/tasks.js";
import { field } from "../../forms.js";
import { jobView, startJob } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { taskLabel } from "../../task-labels.js";
import { done, show } from "../../visit.js";

export const accuracy: Screen = {
  path: "/accuracy",
  label: "Accuracy",
  group: "Models",
  routes(router, { site }) {
    router.get("/", async (request, response) => {
      const task = checkTask(field(request, "task") || "venues");
      const runs = await listJobs(site.store, { kind: "evaluate" });
      await show(response, "accuracy", {
        lead: "Every method beside simple baselines: trained on this site’s earlier works, and asked about its later ones.",
        task,
        tasks: TASK_NAMES,
        job: runs[0] && ["queued", "running", "failed"].includes(runs[0].state) && jobView(runs[0]),
        finding: runs.map((run) => findingOf(run, task)).find(Boolean),
      });
    });
    router.post("/", async (request, response) => {
      const task = checkTask(field(request, "task"));
      await startJob(response, "evaluate", { task, year: yearOf(request) });
      await done(response, `Started measuring: ${taskLabel(task)}.`, `/accuracy?task=${task}`);
    });
  },
};

/** What one run says of a task: its report, or why it has none. */
function findingOf({ result, endedAt }: Job, task: string): object | undefined {
  const { reports = [], skipped = [] } = (result ?? {}) as Partial<Evaluation>;
  const found = [...reports, ...skipped].find((each) => each.task === task);
  return found && { ...found, endedAt };
}

function yearOf(request: Request): number | undefined {
  const year = field(request, "year");
  if (/^(\d{4})?$/.test(year)) return Number(year) || undefined;
  throw new ScholarmatchError("Give the year in four digits, or leave it empty.");
}
