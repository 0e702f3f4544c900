import type { Service } from "../../answers/serving/service.js";
import { ScholarmatchError } from "../../common/errors.js";
import { checkEvent } from "../../readers/event-format.js";
import type { ReaderEvent } from "../../readers/event.js";
import { recordAsTheyHappen } from "../../readers/record.js";
import { signReaderToken } from "../../readers/tokens.js";
import { RowProblem } from "../../sources/files/entry.js";
import { reportViews } from "./report-views.js";
import type { ReaderHooks } from "./types.js";

export function readerHooks(service: Service): ReaderHooks {
  const { site } = service;
  return {
    reportViews: (options) => reportViews(service, options),
    async reportEvent(given) {
      const event = checked(given);
      return site.settings["events.enabled"] && (await recordAsTheyHappen(site, [event])).unknown === 0;
    },
    readerToken: async (user) => signReaderToken(site.settings, user.toString()),
  };
}

function checked(event: Record<string, unknown>): ReaderEvent {
  try {
    return checkEvent(event);
  } catch (error) {
    if (!(error instanceof RowProblem)) throw error;
    throw new ScholarmatchError(`The event was not taken, because ${error.message}.`);
  }
}
