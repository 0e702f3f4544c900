import type { Response } from "express";
import { ScholarmatchError } from "../../../../common/errors.js";
import { count } from "../../../../common/words.js";
import { allocate, MOST_PROPOSALS, readProposals, type Proposal } from "../../../../office/cohort.js";
import { rosterOf } from "../../../../office/current-roster.js";
import { inputOf } from "../../../../sources/files/input.js";
import { RejectedRowsError } from "../../../../sources/files/report.js";
import { field, uploadOf } from "../../forms.js";
import { refusalOf } from "../../refusals.js";
import type { Screen } from "../../screen.js";
import { record, show } from "../../visit.js";

const PLACES = { usual: 3, most: 100 };

/** It runs within the request rather than as a job, because a job's upload waits in the store. */
export const cohort: Screen = {
  path: "/cohort",
  label: "Cohort",
  group: "People",
  forOffice: true,
  uploadMegabytes: 10,
  routes(router, service) {
    const { site, models } = service;
    const showForm = (response: Response, data: object = {}): Promise<void> =>
      show(response, "cohort", {
        lead: "A shortlist for each proposal, and an allocation that fits best within capacities. People make the decision.",
        isTrained: models.inService("supervisors", site.settings) !== undefined,
        isComplete: rosterOf(site.gate).isComplete,
        mostProposals: MOST_PROPOSALS,
        mostPlaces: PLACES.most,
        places: PLACES.usual,
        ...data,
      });

    router.get("/", (_request, response) => showForm(response));

    router.post("/", async (request, response) => {
      const { name, bytes } = uploadOf(request);
      const places = Number(field(request, "places") || PLACES.usual);
      if (!Number.isInteger(places) || places < 0 || places > PLACES.most)
        throw new ScholarmatchError(`Give the number of places as a whole number from 0 to ${PLACES.most}.`);
      let proposals: Proposal[];
      try {
        proposals = await readProposals(await inputOf(name, bytes));
      } catch (error) {
        const rejections = error instanceof RejectedRowsError ? error.messages : undefined;
        const cause = refusalOf(error, response);
        const problem = rejections
          ? "Some rows cannot be read; correct them, and upload the file again."
          : cause;
        return showForm(response, { places, problem, rejections });
      }

      const { cohortAsCsv, cohortAsWorkbook } = await import("../../../../office/cohort-sheets.js");
      const result = await allocate(proposals, service, places);
      await record(response, `Ran a cohort of ${count(proposals.length, "proposal")}.`);
      if (field(request, "format") === "csv") response.attachment("allocation.csv").send(cohortAsCsv(result));
      else response.attachment("allocation.xlsx").send(await cohortAsWorkbook(result));
    });
  },
};
