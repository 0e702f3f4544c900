import type { Request, RequestHandler, Response } from "express";
import type { Service } from "../../answers/serving/service.js";
import { messageOf } from "../../common/errors.js";
import { checkEvent } from "../../readers/event-format.js";
import { recordAsTheyHappen } from "../../readers/record.js";
import { isHtml } from "./append-html.js";
import type { ViewOptions } from "./types.js";

/** Records a logged-in reader's views of works. Nothing here runs before the page has gone, or can fail it. */
export function reportViews({ site, log }: Service, options: ViewOptions): RequestHandler {
  const workAt = ({ protocol, host, originalUrl }: Request): string | undefined => {
    const address = `${protocol}://${host}${originalUrl}`;
    return [address, address.replace(/\/?\?.*/, "")].find((each) => site.gate.find(each));
  };

  async function report(request: Request, response: Response): Promise<void> {
    const user = (await options.reader(request, response)) ?? "";
    const work = user !== "" && (await (options.work ?? workAt)(request, response));
    if (work) await recordAsTheyHappen(site, [checkEvent({ user, work, action: "read" })]);
  }

  let lastFailure: string | undefined;
  const warn = (error: unknown): void => {
    if (messageOf(error) !== lastFailure) log.warn(`A reader's view was not recorded: ${messageOf(error)}`);
    lastFailure = messageOf(error);
  };

  return (request, response, next) => {
    const isPrefetch = request.get("Sec-Purpose")?.includes("prefetch");
    if (site.settings["events.enabled"] && request.method === "GET" && !isPrefetch) {
      response.once("finish", () => {
        const wasShown = response.statusCode === 304 || (response.statusCode === 200 && isHtml(response));
        if (wasShown) report(request, response).catch(warn);
      });
    }
    next();
  };
}
