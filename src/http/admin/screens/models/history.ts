import { field } from "../../forms.js";
import { startJob } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { done, show } from "../../visit.js";

export const history: Screen = {
  path: "/models",
  label: "Model history",
  group: "Models",
  routes(router, service) {
    const { bundles } = service.models;
    router.get("/", async (_request, response) => {
      await show(response, "models", {
        lead: "Each training makes a bundle of models. Going back to one undoes no merge, opt-out or deletion, and holds until the next training.",
        bundles: await bundles.history(),
      });
    });
    router.post("/train", async (_request, response) => {
      await done(response, "Started a training.", `/jobs/${await startJob(response, "train", {})}`);
    });
    router.post("/use", async (request, response) => {
      const id = Number(field(request, "bundle"));
      await bundles.putInService(id);
      await service.refresh();
      await done(response, `Put bundle ${id} into service.`, "/models");
    });
  },
};
