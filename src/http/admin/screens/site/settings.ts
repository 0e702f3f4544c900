import type { Request, Response } from "express";
import { keyedBy } from "../../../../common/collections.js";
import { sendMail } from "../../../../jobs/mail.js";
import { declarationOf, SETTING_KEYS, type SettingKey } from "../../../../settings/manifest.js";
import { describeChange } from "../../../../settings/values.js";
import { field, fields } from "../../forms.js";
import { sendSecret } from "../../login/cookie.js";
import type { Screen } from "../../screen.js";
import { flash, record, show, visitOf } from "../../visit.js";
import { changeSettings, fixerOf, readChanges, textOf } from "./settings-form.js";

/** By the first word of a key. One that is not here heads a group of its own. */
const GROUPS: Record<string, string> = {
  site: "Site",
  publicUrl: "Address and access",
  allowedOrigins: "Address and access",
  trustedProxies: "Address and access",
  rateLimit: "Address and access",
  harvest: "Harvesting",
  schedule: "Harvesting",
  mail: "E-mail",
  methods: "Methods",
  encoder: "Methods",
  office: "Graduate office",
  events: "Readers",
  exclude: "Exclusions",
};

export const settings: Screen = {
  path: "/settings",
  label: "Settings",
  group: "Site",
  routes(router, { site }) {
    router.get("/", (request, response) => showSettings(request, response));

    router.post("/", async (request, response) => {
      const { changes, faults } = readChanges(request, site.settings);
      if (faults.size > 0) return showSettings(request, response.status(400), faults);
      const keys = SETTING_KEYS.filter((key) => key in changes);
      if (keys.length === 0) return flash(response, "Nothing was changed.", "/settings");

      await changeSettings(response, changes);
      for (const key of keys) await record(response, describeChange(key, changes[key]));
      // The console's path, and with it the cookie's, follows this setting.
      if ("publicUrl" in changes) sendSecret(response, visitOf(response).secret, site.settings.publicUrl);
      await flash(response, `Saved ${keys.join(", ")}.`, "/settings");
    });

    router.post("/test-mail", async (_request, response) => {
      await sendMail(site.settings, "A test from Scholarmatch", "Alerts will reach you at this address.");
      await flash(
        response,
        `Sent a test message to ${site.settings["mail.alertsTo"].join(", ")}.`,
        "/settings",
      );
    });
  },
};

function showSettings(
  request: Request,
  response: Response,
  faults = new Map<SettingKey, string>(),
): Promise<void> {
  const { settings } = visitOf(response).site;
  const fieldOf = (key: SettingKey): object => {
    const declared = declarationOf(key);
    const wasTyped = faults.size > 0 && fields(request, key).length > 0;
    return {
      ...declared,
      key,
      text: textOf(key, wasTyped ? field(request, key) : settings[key]),
      usual: textOf(key, declared.default),
      choices: declared.type === "boolean" ? ["true", "false"] : declared.enum,
      isSet: settings[key] !== "",
      fixer: fixerOf(response, key),
      fault: faults.get(key),
    };
  };
  const groups = [...keyedBy(SETTING_KEYS, groupOf)].map(([name, keys]) => ({
    name,
    fields: keys.map(fieldOf),
  }));
  return show(response, "settings", {
    lead: "A change takes effect at once unless its description says otherwise. An emptied field goes back to its default.",
    groups,
    problem: faults.size > 0 && `Nothing was saved. ${[...faults.values()].join(" ")}`,
  });
}

function groupOf(key: SettingKey): string {
  const [word = ""] = key.split(".");
  return GROUPS[word] ?? word;
}
