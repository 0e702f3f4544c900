import type { RequestHandler } from "express";
import type { Service } from "../../answers/service.js";
import { ScholarmatchError } from "../../errors.js";
import { reportViews, type ViewOptions } from "./report-views.js";
import { RowProblem } from "../../sources/files/entry.js";
import { checkEvent } from "../../readers/event-format.js";
import type { Action, ReaderEvent } from "../../readers/event.js";
import { recordAsTheyHappen } from "../../readers/record.js";
import { signReaderToken } from "../../readers/tokens.js";

/** What an Express host can do for its logged-in readers. */
export interface ReaderHooks {
  /** Middleware that records their views of works, while events are on. Use it before the host's routes. */
  reportViews(options: ViewOptions): RequestHandler;
  /** Records what a reader has just done. Resolves to false if events are off or the work is not known. */
  reportEvent(event: { user: string | number; work: string; action: Action }): Promise<boolean>;
  /** A token, good for an hour, to put in a query's `reader` or in a form that opens the reading page. */
  readerToken(user: string | number): Promise<string>;
}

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
