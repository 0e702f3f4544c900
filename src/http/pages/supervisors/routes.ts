import { Router, type RequestHandler } from "express";
import { worthShowing } from "../../../answers/display/shortlist.js";
import { LONGEST_NAME, publicId, type Entity } from "../../../corpus/identity/entity.js";
import { detailsOf } from "../../../office/details.js";
import { pedigreesOf } from "../../../office/pedigrees.js";
import { peopleIndexOf } from "../../../policy/people-index.js";
import { baseOf } from "../../base.js";
import { fieldText, formOf } from "../../fields.js";
import { Problem } from "../../problems.js";
import { securePage } from "../../secure-page.js";
import { completeNames } from "../completion.js";
import { finderRoutes } from "../finders.js";
import { readForm, type Frame, type Section } from "../frame.js";
import { wordingFor, type Wording } from "../language.js";
import { cardOf, summaryOf } from "./cards.js";
import { filterFields, filtersOf } from "./filters.js";
import { profileOf } from "./profile.js";

const NAMES_LISTED = 30;
const PAGE = { section: "supervisors" as const, styles: ["supervisors"], scripts: ["combobox"] };

export const supervisors: Section = {
  name: "supervisors",
  isReady: ({ models, site }) => models.inService("supervisors", site.settings) !== undefined,
  routes: (frame) => Router().use(finder(frame), lookup(frame), profiles(frame)),
};

function finder(frame: Frame): Router {
  return finderRoutes(frame, {
    task: "supervisors",
    queryFrom: (form) => ({ filters: filtersOf(form) }),
    pageFor(request, answer) {
      const wording = wordingFor(request);
      return {
        ...PAGE,
        filters: filterFields(frame.service, formOf(request), wording),
        suggestions: answer && worthShowing(answer.results).map((result) => cardOf(result, wording)),
      };
    },
  });
}

function lookup(frame: Frame): Router {
  const { site } = frame.service;
  const admits = (person: Entity): boolean => pedigreesOf(site.gate).hasProfile(person);
  const describe = (person: Entity, wording: Wording): string => {
    const theses = pedigreesOf(site.gate).thesesSupervisedBy(person);
    return summaryOf(
      { ...detailsOf(person.id, theses, site.gate, site.settings), works: theses.length },
      wording,
    );
  };

  const find: RequestHandler = (request, response) => {
    const wording = wordingFor(request);
    const form = formOf(request);
    const typed = fieldText(form.person).slice(0, LONGEST_NAME);
    const found = peopleIndexOf(site.gate).complete(fieldText(form.personId) || typed, NAMES_LISTED, admits);
    if (found.length === 1) {
      response.redirect(303, `${baseOf(request)}/supervisors/${publicId(found[0]!)}${wording.languageQuery}`);
      return;
    }
    frame.show(request, response, "supervisors/lookup", {
      ...PAGE,
      title: wording.say("supervisors.lookupTitle"),
      noindex: true,
      typed,
      people: found.map((person) => ({
        id: publicId(person),
        name: person.name,
        summary: describe(person, wording),
      })),
      isCut: found.length === NAMES_LISTED,
    });
  };
  return Router()
    .post("/supervisors/names", completeNames(frame, { admits, describe }))
    .get("/supervisors/lookup", securePage, frame.rateLimit, find)
    .post("/supervisors/lookup", securePage, frame.rateLimit, readForm, find);
}

function profiles(frame: Frame): Router {
  const { site } = frame.service;
  const show: RequestHandler<{ id: string }> = async (request, response) => {
    const { gate, settings } = site;
    const wording = wordingFor(request);
    const { id } = request.params;
    const person = /^p\d{1,9}$/.test(id) ? gate.entity(Number(id.slice(1))) : undefined;
    // The same for someone who has opted out as for an id that was never given.
    if (!person || !pedigreesOf(gate).hasProfile(person)) throw new Problem(404, "There is no such profile.");
    if (publicId(person) !== id) {
      response.redirect(`${baseOf(request)}/supervisors/${publicId(person)}${wording.languageQuery}`);
      return;
    }
    const noindex = !settings["office.indexProfiles"];
    if (noindex) response.set("X-Robots-Tag", "noindex");
    frame.show(request, response, "supervisors/profile", {
      ...PAGE,
      scripts: ["genealogy"],
      title: person.name,
      noindex,
      ...(await profileOf(person, frame.service, wording)),
    });
  };
  return Router().get("/supervisors/:id", securePage, frame.rateLimit, show);
}
