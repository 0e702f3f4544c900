import type { Request, Router } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { chooseTarget, resetChoices } from "../../../../sources/oai/mapping/choices.js";
import { surveyRecords } from "../../../../sources/oai/mapping/survey.js";
import { TARGETS, UNLABELLED } from "../../../../sources/oai/mapping/targets.js";
import { readChoices } from "../../../../store/mappings.js";
import type { Source } from "../../../../store/sources.js";
import { atomically } from "../../../../store/store.js";
import { fields } from "../../forms.js";
import { startJob } from "../../jobs.js";
import { refusalOf } from "../../refusals.js";
import { done, flash, show } from "../../visit.js";

/** In a field's list of uses: whatever the presets do with it. */
const PRESET = "preset";

export function mappingRoutes(
  router: Router,
  site: Site,
  sourceOf: (request: Request) => Promise<Source>,
): void {
  const { store } = site;

  router.get("/:id/mapping", async (request, response) => {
    const { sampleRecords } = await import("../../../../sources/oai/endpoint/sample.js");
    const source = await sourceOf(request);
    const choices = await readChoices(store, source.id);
    let problem: string | undefined;
    // Earlier choices can be changed even while the source is down.
    const records = await sampleRecords(source, site.settings).catch((error: unknown) => {
      problem = refusalOf(error, response);
      return [];
    });
    await show(response, "mapping", {
      title: "Field mapping",
      lead: `What the fields of ${source.name} are used as.`,
      source,
      survey: surveyRecords(records, source, choices),
      targets: TARGETS,
      unlabelled: UNLABELLED,
      problem,
    });
  });

  router.post("/:id/mapping", async (request, response) => {
    const { id, name, url, set } = await sourceOf(request);
    const choices = new Map<string, string>(Object.entries(await readChoices(store, id)));
    const uses = fields(request, "use");
    const changes = fields(request, "field")
      .map((name, at) => ({ name, use: uses[at] ?? PRESET }))
      .filter(({ name, use }) => name !== "" && use !== (choices.get(name) ?? PRESET));
    if (changes.length === 0) return flash(response, "Nothing was changed.", `/sources/${id}/mapping`);

    await atomically(store, async (transaction) => {
      for (const { name, use } of changes)
        await (use === PRESET
          ? resetChoices(transaction, id, name)
          : chooseTarget(transaction, id, name, use));
    });
    const job = await startJob(response, "update", { url, set });
    const summary = changes.map((change) => `${change.name} as ${change.use}`).join(", ");
    await done(response, `Changed the mapping of ${name}: ${summary}.`, `/jobs/${job}`);
  });
}
