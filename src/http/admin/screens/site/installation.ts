import { escapeAttribute } from "entities/escape";
import type { Request, Response } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { distinct } from "../../../../common/collections.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { listSources } from "../../../../store/sources.js";
import { baseOf } from "../../../base.js";
import { field } from "../../forms.js";
import { refusalOf } from "../../refusals.js";
import type { Screen } from "../../screen.js";
import { done, show } from "../../visit.js";
import { changeSettings } from "./settings-form.js";

export const installation: Screen = {
  path: "/install",
  label: "Installation",
  group: "Site",
  routes(router, { site }) {
    async function showPage(request: Request, response: Response, data: object = {}): Promise<void> {
      const [source] = await listSources(site.store);
      const host = field(request, "host") || (source && new URL(source.url).origin);
      const lead = "Put the widgets into your site’s pages, and check that visitors can reach them.";
      await show(response, "install", { lead, host, ...snippetsOf(request, site), ...data });
    }

    router.get("/", (request, response) => showPage(request, response));
    router.get("/scholarmatch-ojs.tar.gz", async (_request, response) => {
      const { ojsArchive } = await import("../../../../hosts/ojs-archive.js");
      response.attachment("scholarmatch-ojs.tar.gz").send(Buffer.from(await ojsArchive()));
    });
    router.post("/dspace", async (request, response) => {
      const { mergeDSpaceConfig } = await import("../../../../hosts/dspace-config.js");
      const yaml = field(request, "yaml");
      try {
        await showPage(request, response, {
          yaml,
          merged: mergeDSpaceConfig(yaml, { url: addressOf(request, site) }),
        });
      } catch (error) {
        await showPage(request, response, { yaml, problem: refusalOf(error, response) });
      }
    });
    router.post("/check", async (request, response) => {
      const { checkInstallation } = await import("./installation-check.js");
      await showPage(request, response, {
        findings: await checkInstallation(site, request, originOf(request)),
      });
    });
    router.post("/admit", async (request, response) => {
      const origin = originOf(request);
      await changeSettings(response, { allowedOrigins: distinct([...site.settings.allowedOrigins, origin]) });
      await done(response, `Admitted ${origin}.`, `/install?host=${encodeURIComponent(origin)}`);
    });
  },
};

export function snippetsOf(request: Request, site: Site): object {
  const address = addressOf(request, site);
  const script = `<script src="${escapeAttribute(address)}/widget.js" defer="defer"></script>`;
  return { address, script, isGuessed: !site.settings.publicUrl };
}

/** Until `publicUrl` is set, the address at which the admin has reached the console. */
function addressOf(request: Request, { settings }: Site): string {
  return settings.publicUrl.replace(/\/$/, "") || `${request.protocol}://${request.host}${baseOf(request)}`;
}

function originOf(request: Request): string {
  const typed = field(request, "host");
  const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new ScholarmatchError(
    "Give the address of a page of your site, such as https://repository.example.org.",
  );
}
