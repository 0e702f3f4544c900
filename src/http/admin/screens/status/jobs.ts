import { cancelJob, listJobs } from "../../../../jobs/jobs.js";
import { pageOf } from "../../../paging.js";
import { Problem } from "../../../problems.js";
import { jobOf, jobView, maySee } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { done, flash, show } from "../../visit.js";

const MOST_LISTED = 500;
const JOBS_A_PAGE = 25;

export const jobs: Screen = {
  path: "/jobs",
  label: "Jobs",
  group: "Status",
  forOffice: true,
  routes(router, { site }) {
    router.get("/", async (request, response) => {
      const all = await listJobs(site.store, { limit: MOST_LISTED });
      const page = pageOf(request, all.filter((job) => maySee(response, job)).map(jobView), JOBS_A_PAGE);
      await show(response, "jobs", { lead: "Long work runs in the background, one job at a time.", page });
    });
    router.get("/:id", async (request, response) => {
      const job = await jobOf(request, response);
      await show(response, "job", { title: `Job ${job.id}`, job });
    });
    router.get("/:id/progress", async (request, response) => {
      const { isActive, badge, step, progress } = await jobOf(request, response);
      response.json({ ...progress, isActive, badge, step });
    });
    router.post("/:id/cancel", async (request, response) => {
      const { id, title, kind, state } = await jobOf(request, response);
      if (kind === "erase" && state === "running")
        throw new Problem(
          409,
          "An erasure that has begun cannot be cancelled, since it would stay half done.",
        );
      if (await cancelJob(site.store, id))
        await done(response, `Cancelled job ${id} (${title}).`, `/jobs/${id}`);
      else await flash(response, "The job had already ended.", `/jobs/${id}`);
    });
  },
};
