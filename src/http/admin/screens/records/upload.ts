import { field } from "../../forms.js";
import { importUpload } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { show } from "../../visit.js";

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
    router.post("/", (request, response) =>
      importUpload(response, { encoding: field(request, "encoding") || undefined }),
    );
  },
};
