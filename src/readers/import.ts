import { ScholarmatchError } from "../common/errors.js";
import { count } from "../common/words.js";
import { Catalogue } from "../corpus/catalogue/catalogue.js";
import { loadSettings } from "../settings/settings.js";
import { quoted } from "../sources/files/entry.js";
import type { Importer } from "../sources/files/importer.js";
import { RowReader } from "../sources/files/rows.js";
import { checkEvent } from "./event-format.js";
import { EVENTS_OFF } from "./event.js";
import { recordEvents } from "./record.js";

const FORMAT = {
  items: "events",
  columns: {
    user: ["user id", "reader"],
    work: ["work id", "item"],
    action: [],
    time: ["date", "timestamp"],
  },
  required: ["user", "work", "action"],
} as const;

/** Imports the events in all the files or, if a row is rejected, in none. */
export const importEvents: Importer = async (store, files, options) => {
  const settings = await loadSettings(store);
  if (!settings["events.enabled"]) throw new ScholarmatchError(EVENTS_OFF);
  const reader = new RowReader(FORMAT, options);
  const events = await reader.readAll(files, checkEvent);
  const messages = reader.reports.messages();

  const catalogue = new Catalogue();
  await catalogue.follow(store);
  const { recorded, unchanged, unknown, expired } = await recordEvents(store, catalogue, settings, events);
  if (unknown > 0) {
    const example = quoted(events.find(({ work }) => catalogue.find(work).length === 0)!.work);
    if (unknown === events.length)
      throw new ScholarmatchError(
        `None of the events names a known work (the first names ${example}); harvest or import the works first.`,
      );
    messages.push(`Left out ${count(unknown, "event")} on works that are not known, such as ${example}.`);
  }
  if (expired > 0) {
    const days = count(settings["events.retentionDays"], "day");
    messages.push(`Left out ${count(expired, "event")} older than events.retentionDays, which is ${days}.`);
  }
  const parts = [`${count(recorded, "event")} added`, `${unchanged.toLocaleString("en")} unchanged`];
  if (reader.reports.rejected > 0) parts.push(`${count(reader.reports.rejected, "row")} skipped`);
  return { summary: `${parts.join(", ")}.`, messages };
};
