import { listChanges } from "../../../../store/console/change-log.js";
import { pageOf } from "../../../paging.js";
import { field } from "../../forms.js";
import type { Screen } from "../../screen.js";
import { show } from "../../visit.js";

export const changeLog: Screen = {
  path: "/log",
  label: "Change log",
  group: "Status",
  routes(router, { site }) {
    router.get("/", async (request, response) => {
      const q = field(request, "q");
      const entries = (await listChanges(site.store)).filter(({ who, area, what }) =>
        `${who} ${area} ${what}`.toLowerCase().includes(q.toLowerCase()),
      );
      await show(response, "change-log", {
        lead: "Who changed what, newest first.",
        q,
        page: pageOf(request, entries),
      });
    });
  },
};
