import type { Service } from "../../../../answers/serving/service.js";
import type { BundledModel } from "../../../../bundles/bundles.js";
import { DAY_MS, dayOf } from "../../../../common/days.js";
import type { Chart } from "../../../../evaluation/report.js";
import { listJobs, type Job } from "../../../../jobs/jobs.js";
import { nextRun } from "../../../../jobs/schedule.js";
import { TASK_NAMES } from "../../../../recommenders/tasks.js";
import { readDailyCounts, type DailyCount } from "../../../../store/console/daily-counts.js";
import { countDoubtfulPairs, countEntities } from "../../../../store/identity/entities.js";
import { clearAlert, listAlerts } from "../../../../store/jobs/alerts.js";
import { field } from "../../forms.js";
import { jobView } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { taskLabel } from "../../task-labels.js";
import { done, show } from "../../visit.js";
import { sourceRows } from "../records/sources.js";

const DAYS_SHOWN = 30;
/** Those whose failure leaves the site out of date. */
const UPKEEP = ["update", "train"];

export const overview: Screen = {
  path: "/overview",
  label: "Overview",
  group: "Status",
  routes(router, service) {
    const { site } = service;
    router.get("/", async (_request, response) => {
      // Settled either way, since this page is needed most when the disk is full or a bundle will not load.
      await Promise.allSettled([service.refresh(), service.usage.save()]);
      const recent = await listJobs(site.store);
      const active = recent.map(jobView).findLast(({ isActive }) => isActive);
      const models = TASK_NAMES.flatMap((task) => service.models.inService(task, site.settings) ?? []);
      await show(response, "overview", {
        alerts: await listAlerts(site.store),
        failure: lastingFailure(recent),
        active,
        totals: await totalsOf(service),
        sources: await sourceRows(site.store),
        nextRun: nextRun(site.settings)?.toISOString(),
        models,
        accuracyChart: accuracyChart(models),
        usage: await usageOf(service),
      });
    });
    router.post("/dismiss", async (request, response) => {
      const topic = field(request, "topic");
      await clearAlert(site.store, topic);
      await done(response, `Dismissed the alert "${topic}".`, "/overview");
    });
  },
};

async function totalsOf({ site: { store, gate } }: Service): Promise<object> {
  return {
    works: gate.catalogue.works.size,
    people: await countEntities(store, "person"),
    venues: await countEntities(store, "venue"),
    doubtfulPairs: await countDoubtfulPairs(store),
  };
}

/** The latest failure that no later run of its kind has made good. */
function lastingFailure(newestFirst: Job[]): Job | undefined {
  const ended = newestFirst.filter(({ state }) => state === "done" || state === "failed");
  return UPKEEP.map((kind) => ended.find((job) => job.kind === kind)).find((job) => job?.state === "failed");
}

function accuracyChart(models: Pick<BundledModel, "task" | "assessment">[]): Chart | undefined {
  const assessed = models.flatMap(({ task, assessment }) => (assessment ? { task, ...assessment } : []));
  if (assessed.length === 0) return undefined;
  return {
    kind: "bar",
    title: "Accuracy on this site’s latest years",
    xLabel: "Task",
    yLabel: "Mean reciprocal rank",
    labels: assessed.map(({ task }) => taskLabel(task)),
    series: [
      { name: "In service", values: assessed.map(({ value }) => value) },
      { name: "Simple baseline", values: assessed.map(({ baseline }) => baseline.value) },
    ],
  };
}

async function usageOf({ site }: Service): Promise<object | undefined> {
  const days = Array.from({ length: DAYS_SHOWN }, (_, back) =>
    dayOf(new Date(Date.now() - back * DAY_MS)),
  ).reverse();
  const counts = await readDailyCounts(site.store, days[0]!);
  if (counts.length === 0) return undefined;
  const total = (event: "shown" | "followed", counted: (row: DailyCount) => boolean): number =>
    counts.filter(counted).reduce((sum, row) => sum + row[event], 0);
  const chart: Chart = {
    kind: "line",
    title: `The last ${DAYS_SHOWN} days`,
    xLabel: "Day (UTC)",
    yLabel: "Times",
    labels: days.map((day) => day.slice(5)),
    series: (["shown", "followed"] as const).map((event) => ({
      name: event === "shown" ? "Shown" : "Followed",
      values: days.map((day) => total(event, (row) => row.day === day)),
    })),
  };
  const rows = TASK_NAMES.filter((task) => counts.some((row) => row.task === task)).map((task) => [
    taskLabel(task),
    total("shown", (row) => row.task === task),
    total("followed", (row) => row.task === task),
  ]);
  return { chart, table: { title: "By task", columns: ["Task", "Shown", "Followed"], rows } };
}
