import { Router, type Request, type RequestHandler, type Response } from "express";
import { distinct } from "../../../common/collections.js";
import { eraseReader, exportReader } from "../../../readers/rights.js";
import { ReaderTokenError, userOfToken } from "../../../readers/tokens.js";
import { formOf, type Form } from "../../fields.js";
import { securePage } from "../../secure-page.js";
import { exampleWork } from "../examples.js";
import { readForm, type Frame, type Section } from "../frame.js";
import { wordingFor } from "../language.js";
import { listIn, LONGEST_SEARCH, matchesFor, type ReadingList } from "./list.js";
import { entryFor, suggestionsFor } from "./suggestions.js";

export const reading: Section = {
  name: "reading",
  isReady: ({ models, site }) => models.inService("papers", site.settings) !== undefined,
  routes,
};

function routes(frame: Frame): Router {
  const { service } = frame;
  const { site } = service;

  function show(request: Request, response: Response, list: ReadingList, data: object): void {
    frame.show(request, response, "reading/page", {
      title: wordingFor(request).say("reading.question"),
      section: "reading",
      styles: ["reading"],
      isTrained: reading.isReady(service),
      longestSearch: LONGEST_SEARCH,
      draft: list.works.length > 0 || list.reader,
      list: { ...list, works: list.works.map((work) => entryFor(work, site.gate)) },
      ...data,
    });
  }

  /** A token lasts an hour or so, and a page may stay open for longer. */
  const userOf = async ({ reader }: ReadingList): Promise<string | undefined> =>
    reader &&
    userOfToken(site.settings, reader).catch((error: unknown) => {
      if (error instanceof ReaderTokenError) return undefined;
      throw error;
    });

  async function answer(request: Request, response: Response, form: Form): Promise<void> {
    const { say } = wordingFor(request);
    const list = listIn(form, site.gate);
    const user = await userOf(list);
    let notice = list.reader && !user ? say("reading.expired") : undefined;
    if (user && form.export) {
      const events = await exportReader(site.store, user);
      response.set("Cache-Control", "no-store").attachment("reading-history.json").json(events);
      return;
    }
    if (user && form.erase) {
      await eraseReader(site.store, user);
      notice = say("reading.erased");
    }
    if (!user || form.erase) list.reader = undefined;
    if (form.example && list.works.length === 0) list.works = distinct([exampleWork(service, "papers")]);

    // While events are off, a token still gives its reader the export and the erasure.
    const basis = site.settings["events.enabled"] ? list : { ...list, reader: undefined };
    const hasBasis = reading.isReady(service) && (basis.works.length > 0 || basis.reader);
    show(request, response, list, {
      notice,
      matches: list.search && matchesFor(list, service).map((work) => entryFor(work, site.gate)),
      suggestions: hasBasis && (await suggestionsFor(basis, service, say)),
    });
  }

  // A link may name works to start from. A token is taken only from a form, since addresses are logged.
  const open: RequestHandler = (request, response) => {
    const { work, breadth } = request.query;
    if (work) response.set("X-Robots-Tag", "noindex");
    return answer(request, response, { work, breadth });
  };
  const send: RequestHandler = (request, response) => answer(request, response, formOf(request));
  const explain = frame.explaining((request, response, problem) =>
    show(request, response, listIn(formOf(request), site.gate), { problem }),
  );
  return Router()
    .get("/reading", securePage, frame.rateLimit, open, explain)
    .post("/reading", securePage, readForm, frame.rateLimit, send, explain);
}
