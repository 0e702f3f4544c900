import type { Request, Response } from "express";
import { field } from "../../forms.js";
import { jobOf, startJob } from "../../jobs.js";
import { refusalOf } from "../../refusals.js";
import { redirectTo } from "../../render.js";
import type { Screen } from "../../screen.js";
import { record, show } from "../../visit.js";
import { snippetsOf } from "../site/installation.js";
import { readinessReport } from "./sources.js";

const STEPS = {
  address: "Address",
  preview: "Preview",
  harvest: "Harvest and train",
  readiness: "Readiness",
  install: "Install",
};
const MOST_SETS_OFFERED = 1000;

/** From an address to a widget. It serves the first run, and every source that is added later. */
export const guide: Screen = {
  path: "/start",
  label: "Add a repository",
  group: "Records",
  routes(router, service) {
    const { site } = service;
    router.get("/", (_request, response) => showStep(response, "address"));

    router.post("/preview", async (request, response) => {
      const { previewSource } = await import("../../../../sources/oai/endpoint/preview.js");
      const wanted = wantedOf(request);
      try {
        const preview = await previewSource(site.settings, wanted);
        const sets = Object.entries(preview.source.setNames).slice(0, MOST_SETS_OFFERED);
        await showStep(response, "preview", { ...preview, wanted, sets });
      } catch (error) {
        await showStep(response, "address", { wanted, problem: refusalOf(error, response) });
      }
    });

    router.post("/harvest", async (request, response) => {
      const wanted = wantedOf(request);
      const id = await startJob(response, "update", wanted);
      await record(response, `Started a harvest of ${wanted.url}${wanted.set ? `, set ${wanted.set}` : ""}.`);
      redirectTo(response, `/start/harvest/${id}`);
    });
    router.get("/harvest/:id", async (request, response) => {
      await showStep(response, "harvest", { job: await jobOf(request, response) });
    });

    router.get("/readiness", async (_request, response) => {
      await service.refresh();
      await showStep(response, "readiness", { report: await readinessReport(site) });
    });
    router.get("/install", (request, response) => showStep(response, "install", snippetsOf(request, site)));
  },
};

function showStep(response: Response, step: keyof typeof STEPS, data: object = {}): Promise<void> {
  const reached = Object.keys(STEPS).indexOf(step);
  const steps = Object.values(STEPS).map((label, at) => ({
    label,
    isDone: at < reached,
    isCurrent: at === reached,
  }));
  return show(response, `guide/${step}`, { steps, ...data });
}

function wantedOf(request: Request): { url: string; set?: string; format?: string } {
  return {
    url: field(request, "url"),
    set: field(request, "set") || undefined,
    format: field(request, "format") || undefined,
  };
}
