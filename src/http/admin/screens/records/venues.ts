import { pipeline } from "node:stream/promises";
import type { Request, Response, Router } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { dayOf } from "../../../../common/days.js";
import { publicId, spellingsOf } from "../../../../corpus/identity/entity.js";
import { parseVenue } from "../../../../corpus/identity/venues/name.js";
import { cleanLine } from "../../../../sources/clean/text.js";
import { exportText } from "../../../../transfer/export.js";
import { Amendments } from "../../../../venues/amend.js";
import { venueDirectoryOf, type VenueDirectory, type VenueProfile } from "../../../../venues/directory.js";
import { writeFact } from "../../../../venues/fact-cells.js";
import { statesScope, type VenueFacts } from "../../../../venues/facts.js";
import { LONGEST_NAME } from "../../../../venues/rows.js";
import { pageOf } from "../../../paging.js";
import { Problem } from "../../../problems.js";
import { field } from "../../forms.js";
import { importUpload } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { done, flash, show, userOf } from "../../visit.js";
import { formWith, groupsOf, readFactsForm, type FactsForm } from "./venue-form.js";

const VIEWS: Record<string, { label: string; admits: (profile: VenueProfile) => boolean }> = {
  all: { label: "All venues", admits: () => true },
  listed: { label: "With facts", admits: ({ entries }) => entries.length > 0 },
  unlisted: { label: "Without facts", admits: ({ entries }) => entries.length === 0 },
  withheld: { label: "Not suggested", admits: (profile) => obstacleOf(profile) !== undefined },
};

export const venues: Screen = {
  path: "/venues",
  label: "Venue catalogue",
  group: "Records",
  uploadMegabytes: 64,
  routes(router, { site }) {
    listRoutes(router, site);
    addingRoutes(router, site);
    editingRoutes(router, site);
  },
};

function listRoutes(router: Router, site: Site): void {
  router.get("/", async (request, response) => {
    const directory = await venueDirectoryOf(site);
    const [search, view] = [field(request, "search"), field(request, "view")];
    const found = directory.search(search).filter(Object.hasOwn(VIEWS, view) ? VIEWS[view]!.admits : Boolean);
    const page = pageOf(
      request,
      found.toSorted((a, b) => b.works - a.works),
    );
    await show(response, "venues/list", {
      lead: "What authors want to know of a venue and a harvest cannot tell: its scope, fees, standing and deadlines.",
      search,
      view,
      views: VIEWS,
      page,
      rows: page.items.map((profile) => ({ ...summaryOf(profile), fee: writeFact("fee", profile.facts) })),
    });
  });

  router.get("/export", async (_request, response) => {
    await pipeline(exportText(site.store, "venues", "csv"), response.attachment("venues.csv"));
  });

  router.post("/import", (request, response) =>
    importUpload(response, { as: "venues", addAll: field(request, "addAll") !== "" }),
  );
}

function addingRoutes(router: Router, site: Site): void {
  const showForm = (response: Response, form: FactsForm, data = {}): Promise<void> =>
    showFacts(response, form, { title: "Add a venue", longestName: LONGEST_NAME, ...data });

  router.get("/new", (_request, response) => showForm(response, formWith({})));

  router.post("/new", async (request, response) => {
    const directory = await venueDirectoryOf(site);
    const form = readFactsForm(request);
    const name = cleanLine(field(request, "name"));
    const twin = twinOf(name, form.facts, directory);
    if (name === "" || name.length > LONGEST_NAME)
      form.errors.name = `Give a name of 1 to ${LONGEST_NAME} characters.`;
    else if (twin) form.errors.name = `${twin.venue.name} has this name or ISSN already.`;
    if (hasErrors(form))
      return showForm(response.status(400), form, { name, twin: twin && publicId(twin.venue) });

    const amendments = new Amendments(directory.listings);
    amendments.add(name, { origin: "local", updated: dayOf(), facts: form.facts });
    const [id] = await amendments.commit(site.store, userOf(response).name);
    await done(response, `Added the venue ${name}.`, `/venues/v${id!}`);
  });
}

function editingRoutes(router: Router, site: Site): void {
  async function open(request: Request<{ id: string }>): Promise<[VenueProfile, Amendments]> {
    const directory = await venueDirectoryOf(site);
    const profile = directory.find(request.params.id);
    if (!profile) throw new Problem(404, "There is no such venue; find it in the venue catalogue.");
    return [profile, new Amendments(directory.listings)];
  }
  const showForm = (response: Response, profile: VenueProfile, form: FactsForm): Promise<void> =>
    showFacts(response, form, { title: profile.venue.name, venue: summaryOf(profile) });

  router.get("/:id", async (request, response) => {
    const [profile] = await open(request);
    await showForm(response, profile, formWith(profile.facts));
  });

  router.post("/:id", async (request, response) => {
    const [profile, amendments] = await open(request);
    const form = readFactsForm(request);
    if (hasErrors(form)) return showForm(response.status(400), profile, form);
    const { venue } = profile;
    const path = `/venues/${publicId(venue)}`;
    if (!amendments.amend(venue.id, { origin: "local", updated: dayOf(), facts: form.facts }))
      return flash(response, "Nothing was changed.", path);
    await amendments.commit(site.store, userOf(response).name);
    await done(response, `Saved the facts of ${venue.name}.`, path);
  });

  router.post("/:id/remove", async (request, response) => {
    const [{ venue }, amendments] = await open(request);
    const origin = field(request, "origin") === "doaj" ? "doaj" : undefined;
    amendments.remove(venue.id, origin);
    await amendments.commit(site.store, userOf(response).name);
    await done(response, `Removed ${origin ? "DOAJ's" : "all"} facts of ${venue.name}.`, "/venues");
  });
}

function showFacts(response: Response, form: FactsForm, data: object): Promise<void> {
  const problem = hasErrors(form) && "Nothing was saved; correct the fields that are marked.";
  return show(response, "venues/edit", { groups: groupsOf(form), errors: form.errors, problem, ...data });
}

function hasErrors({ errors }: FactsForm): boolean {
  return Object.keys(errors).length > 0;
}

function summaryOf(profile: VenueProfile): object {
  const { venue, entries } = profile;
  const dateFrom = (origin: string): string | undefined =>
    entries.findLast((entry) => entry.origin === origin)?.updated;
  return {
    ...profile,
    id: publicId(venue),
    name: venue.name,
    obstacle: obstacleOf(profile),
    doaj: dateFrom("doaj"),
    local: dateFrom("local"),
  };
}

/** Why the venue is not suggested, if it is not. */
function obstacleOf({ hasStopped, works, latestYear, facts }: VenueProfile): string | undefined {
  if (hasStopped) return facts.status ? "Ceased" : `Silent since ${latestYear!}`;
  return works === 0 && !statesScope(facts) ? "No scope or papers" : undefined;
}

function twinOf(
  name: string,
  { issn = [] }: VenueFacts,
  directory: VenueDirectory,
): VenueProfile | undefined {
  const { form } = parseVenue(name);
  return directory
    .search("")
    .find(
      ({ venue, facts }) =>
        facts.issn?.some((each) => issn.includes(each)) ||
        spellingsOf(venue).some((each) => parseVenue(each).form === form),
    );
}
