import type { Response } from "express";
import type { LoadedModel } from "../../../../answers/serving/models.js";
import type { Service } from "../../../../answers/serving/service.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { listJobs } from "../../../../jobs/jobs.js";
import { TASK_NAMES } from "../../../../recommenders/tasks.js";
import { listAlerts } from "../../../../store/jobs/alerts.js";
import { ENCODER_ALERT } from "../../../../training/embed.js";
import { field } from "../../forms.js";
import { jobView, startJob } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { done, show } from "../../visit.js";
import { changeSettings, fixerOf } from "../site/settings-form.js";
import { choicesFor } from "./encoder-choices.js";

export const encoder: Screen = {
  path: "/encoder",
  label: "Encoder",
  group: "Models",
  routes(router, service) {
    router.get("/", async (_request, response) => {
      // The page is loaded again the moment that a training ends.
      await service.refresh();
      const { store, settings, gate } = service.site;
      const name = settings["encoder.model"];
      const trainings = await listJobs(store, { kind: "train", limit: 5 });
      await show(response, "encoder", {
        lead: "A pretrained encoder lets suggestions follow meaning: “teen mental health” finds the theses on “adolescent depression”. It runs on this server, and no text leaves it.",
        name,
        fixer: fixerOf(response, "encoder.model"),
        failure: (await listAlerts(store)).find(({ topic }) => topic === ENCODER_ALERT),
        training: trainings.map(jobView).findLast(({ isActive }) => isActive),
        tasks: name ? usesIn(service) : [],
        works: gate.catalogue.works.size,
        choices: await choicesFor(service.site),
      });
    });
    router.post("/on", async (request, response) => {
      const name = field(request, "model");
      if (!name) throw new ScholarmatchError("Give a model's Hugging Face name, or the path of its folder.");
      await switchTo(response, name, `Turned on the encoder ${name}.`);
    });
    router.post("/off", (_request, response) => switchTo(response, "", "Turned off the encoder."));
  },
};

async function switchTo(response: Response, name: string, message: string): Promise<void> {
  await changeSettings(response, { "encoder.model": name });
  await startJob(response, "train", {});
  await done(response, message, "/encoder");
}

/** What the model in service for each task makes of the encoder. */
function usesIn({ models, site }: Service): { task: string; use: string }[] {
  return TASK_NAMES.flatMap((task) => {
    const model = models.inService(task, site.settings);
    return model ? { task, use: useBy(model) } : [];
  });
}

function useBy({ index, method, assessment }: LoadedModel): string {
  if (!index.space) return "Not yet trained with it";
  if (method !== "blend") return `${method === "deep" ? "Used" : "Not used"} by the method ${method}`;
  if (!assessment) return "Used; there are too few cases to measure the gain";
  return assessment.usesMeaning
    ? "Used: it gained on this site's latest works"
    : "Used only when no word is known: it brought no gain on this site's latest works";
}
