import type { Request } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { assessReadiness, type Feature, type Remedies } from "../../../../sources/readiness.js";
import { countWorks, listSources, type Source } from "../../../../store/sources.js";
import type { Store } from "../../../../store/store.js";
import { Problem } from "../../../problems.js";
import { field } from "../../forms.js";
import { startJob } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { taskLabel } from "../../task-labels.js";
import { done, show } from "../../visit.js";
import { mappingRoutes } from "./mapping.js";

const IN_THE_CONSOLE: Remedies = {
  mapField: (_source, use) => `find it in the field mapping, and use it as ${use}`,
  confirmAdvisors: () => "check the guess in the field mapping, and confirm it there",
  harvestInFull: "read every record again, under Sources",
  inFormat: (prefix) => `in the format ${prefix}`,
};

export const sources: Screen = {
  path: "/sources",
  label: "Sources",
  group: "Records",
  routes(router, { site }) {
    async function sourceOf(request: Request): Promise<Source> {
      const source = (await listSources(site.store)).find(({ id }) => String(id) === request.params.id);
      if (source) return source;
      throw new Problem(404, "There is no such source; choose one from the list of sources.");
    }

    router.get("/", async (_request, response) => {
      await show(response, "sources", {
        lead: "The repositories that are harvested.",
        sources: await sourceRows(site.store),
      });
    });
    router.get("/readiness", async (_request, response) => {
      await show(response, "readiness", { title: "Readiness report", report: await readinessReport(site) });
    });
    router.post("/harvest", async (_request, response) => {
      await done(
        response,
        "Started a harvest of every source.",
        `/jobs/${await startJob(response, "update", {})}`,
      );
    });
    router.post("/:id/harvest", async (request, response) => {
      const { url, set, name } = await sourceOf(request);
      const full = field(request, "full") !== "";
      const id = await startJob(response, "update", { url, set, full });
      await done(response, `Started a ${full ? "full " : ""}harvest of ${name}.`, `/jobs/${id}`);
    });
    router.post("/:id/remove", async (request, response) => {
      const { id, name, url } = await sourceOf(request);
      if (!field(request, "sure"))
        throw new ScholarmatchError("Nothing was removed; tick the box to confirm it.");
      const job = await startJob(response, "remove-source", { id });
      await startJob(response, "train", {});
      await done(response, `Asked to remove ${name} (${url}) and its works.`, `/jobs/${job}`);
    });
    mappingRoutes(router, site, sourceOf);
  },
};

export async function sourceRows(store: Store): Promise<(Source & { works: number })[]> {
  const all = await listSources(store);
  return Promise.all(all.map(async (source) => ({ ...source, works: await countWorks(store, source.id) })));
}

export async function readinessReport({ store }: Site): Promise<object[]> {
  const labelOf = ({ name }: Feature): string => (name === "citations" ? "Citations" : taskLabel(name));
  return (await assessReadiness(store, IN_THE_CONSOLE)).map((readiness) => ({
    ...readiness,
    features: readiness.features.map((feature) => ({ ...feature, label: labelOf(feature) })),
  }));
}
