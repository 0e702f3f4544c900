import { field, uploadOf } from "../forms.js";
import { redirectTo } from "../render.js";
import type { Screen } from "../screen.js";
import { record, show } from "../visit.js";
import { startJob } from "./jobs.js";

const MEGABYTES = 100;

export const upload: Screen = {
  path: "/upload",
  label: "Upload works",
  group: "Records",
  uploadMegabytes: MEGABYTES,
  routes(router) {
    router.get("/", (_request, response) =>
      show(response, "upload", {
        lead: "Add works that no repository offers. A work whose id is known is updated, so sending a file twice does no harm.",
        megabytes: MEGABYTES,
      }),
    );
    router.post("/", async (request, response) => {
      const file = uploadOf(request);
      const options = {
        skipInvalid: field(request, "skipInvalid") !== "",
        encoding: field(request, "encoding") || undefined,
      };
      const id = await startJob(response, "import", options, file);
      if (field(request, "train")) await startJob(response, "train", {});
      await record(response, `Uploaded ${file.name}.`);
      redirectTo(response, `/jobs/${id}`);
    });
  },
};
