import { Router, type RequestHandler } from "express";
import { referenceTo } from "../../../answers/results.js";
import { leaders } from "../../../common/collections.js";
import type { WorkSummary } from "../../../corpus/catalogue/catalogue.js";
import { factsRule } from "../../../venues/filters.js";
import { worksInVenue } from "../../../venues/records.js";
import { fieldText } from "../../fields.js";
import { pageOf } from "../../paging.js";
import { Problem } from "../../problems.js";
import { securePage } from "../../secure-page.js";
import type { Frame } from "../frame.js";
import { filtersOf } from "./conditions.js";
import { dayText, factLines, TABLED_FACTS } from "./fact-lines.js";
import { Selection } from "./selection.js";

const PAGE_SIZE = 20;
const PAPERS_SHOWN = 10;
const ALIASES_SHOWN = 8;

const yearOf = ({ year = 0 }: WorkSummary): number => year;

/** The list of all venues, and a page for each. */
export function directoryRoutes(frame: Frame): Router {
  const { site } = frame.service;

  const list: RequestHandler = async (request, response) => {
    const selection = await Selection.of(request, site);
    const { form, directory, wording } = selection;
    const search = fieldText(form.search);
    const passes = factsRule(filtersOf(form) ?? {}, site.gate.today);
    const found = directory.search(search).filter(({ facts }) => passes(facts));
    if (selection.download(response, found)) return;
    const page = pageOf(request, found, PAGE_SIZE);
    frame.show(request, response, "venues/all", {
      ...selection.pageFor(page.items),
      title: wording.say("venues.all"),
      way: "all",
      formAction: "/venues/all",
      search,
      page,
    });
  };

  const venue: RequestHandler<{ id: string }> = async (request, response) => {
    const selection = await Selection.of(request, site);
    const profile = selection.directory.find(request.params.id);
    if (!profile) throw new Problem(404, "No venue here has this address.");
    const { venue, facts, entries } = profile;
    const { wording } = selection;
    const { say } = wording;
    const lines = factLines(TABLED_FACTS, facts, wording, site.gate.today);
    const unknown = lines.filter(({ text }) => !text).map(({ label }) => label);
    const aliases = venue.aliases.filter((alias) => alias !== venue.name).slice(0, ALIASES_SHOWN);
    const works = worksInVenue(venue.id, site.gate);
    frame.show(request, response, "venues/venue", {
      title: venue.name,
      section: "venues",
      styles: ["venues"],
      venue: selection.headingOf(profile),
      aliases: aliases.length > 0 && say("venue.aliases", { names: aliases.join("; ") }),
      facts,
      lines: lines.filter(({ text }) => text),
      unknown: unknown.length > 0 && say("venue.unknown", { names: unknown.join(", ") }),
      sources: entries.map(({ origin, updated }) =>
        say(`venue.${origin}`, { day: dayText(updated, wording) }),
      ),
      works: leaders(works, PAPERS_SHOWN, yearOf, yearOf).map(referenceTo),
    });
  };

  // Mounted at a host's root, the host keeps its other addresses under /venues.
  return Router()
    .get("/venues/all", securePage, frame.rateLimit, list)
    .get(/^\/venues\/(?<id>v\d+)\/?$/, securePage, venue);
}
