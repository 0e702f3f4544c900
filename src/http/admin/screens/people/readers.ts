import type { Request, Response } from "express";
import { newSecret } from "../../../../accounts/secrets.js";
import type { Site } from "../../../../answers/serving/site.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { count } from "../../../../common/words.js";
import { retainedSince } from "../../../../readers/event.js";
import { MOST_WORKS } from "../../../../readers/histories.js";
import { eraseReader, exportReader, orderForgetting } from "../../../../readers/rights.js";
import { hasSecret } from "../../../../readers/tokens.js";
import { countEvents, eraseEvents } from "../../../../store/events.js";
import { field } from "../../forms.js";
import type { Screen } from "../../screen.js";
import { done, record, show, userOf } from "../../visit.js";
import { changeSettings } from "../site/settings-form.js";

const UNKNOWN = "No events are stored for this reader; give the id exactly as the host sends it.";

// The change log is told that a reader was exported or erased, and never who.
export const readers: Screen = {
  path: "/readers",
  label: "Readers",
  group: "People",
  routes(router, { site }) {
    router.get("/", (_request, response) => showReaders(response, site));

    router.post("/switch", async (request, response) => {
      const isOn = field(request, "events") === "on";
      await changeSettings(response, { "events.enabled": isOn });
      await done(response, `Turned reader events ${isOn ? "on" : "off"}.`, "/readers");
    });

    router.post("/secret", async (_request, response) => {
      const secret = newSecret();
      await changeSettings(response, { "events.secret": secret });
      await record(response, "Made a new secret for reader tokens.");
      await showReaders(response, site, { secret });
    });

    router.post("/export", async (request, response) => {
      const events = await exportReader(site.store, userIn(request));
      if (events.length === 0) return showReaders(response.status(404), site, { problem: UNKNOWN });
      await record(response, `Exported ${count(events.length, "event")} of one reader.`);
      response.attachment("reading-history.json").json(events);
    });

    router.post("/erase", async (request, response) => {
      const erased = await eraseReader(site.store, userIn(request));
      if (erased === 0) return showReaders(response.status(404), site, { problem: UNKNOWN });
      await forget(response, site, `Erased ${count(erased, "event")} of one reader.`);
    });

    router.post("/erase-all", async (_request, response) => {
      const erased = await eraseEvents(site.store, "everyone");
      await forget(response, site, `Erased ${count(erased, "event")} of all readers.`);
    });
  },
};

async function showReaders(response: Response, { store, settings }: Site, data: object = {}): Promise<void> {
  await show(response, "readers", {
    lead: "What logged-in readers open on your site can improve what they and others are offered to read.",
    isOn: settings["events.enabled"],
    hasSecret: hasSecret(settings),
    retentionDays: settings["events.retentionDays"],
    mostWorks: MOST_WORKS,
    totals: await countEvents(store, retainedSince(settings)),
    ...data,
  });
}

function userIn(request: Request): string {
  const user = field(request, "user");
  if (!user) throw new ScholarmatchError("Give the host's id for the reader.");
  return user;
}

async function forget(response: Response, { store }: Site, what: string): Promise<void> {
  const job = await orderForgetting(store, userOf(response).name);
  await done(response, what, job === undefined ? "/readers" : `/jobs/${job}`);
}
