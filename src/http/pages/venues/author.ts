import { Router, type Request, type RequestHandler, type Response } from "express";
import type { Namesake } from "../../../answers/details/venue-fit.js";
import { namesakeOf } from "../../../answers/namesakes.js";
import type { Answer } from "../../../answers/types.js";
import { distinct } from "../../../common/collections.js";
import type { Entity } from "../../../corpus/identity/entity.js";
import type { Gate } from "../../../policy/gate.js";
import { peopleIndexOf } from "../../../policy/people-index.js";
import { withLatestYear } from "../../../translations/translate.js";
import { fieldText, formOf, type Form } from "../../fields.js";
import { securePage } from "../../secure-page.js";
import { completeNames } from "../completion.js";
import type { Frame } from "../frame.js";
import type { Wording } from "../language.js";
import { filtersOf } from "./conditions.js";
import { Selection } from "./selection.js";

const PEOPLE_SHOWN = 8;
const FAMILIAR_SHOWN = 12;

export function authorRoutes(frame: Frame): Router {
  const { service } = frame;
  const { site } = service;
  const isAuthor = (person: Entity): boolean => peopleIndexOf(site.gate).worksBy(person).length > 0;

  /** Those whom the visitor may have meant instead: namesakes or, if the name is unknown, those that it begins. */
  function othersFor(typed: string, { author }: Answer): Namesake[] {
    const people = peopleIndexOf(site.gate);
    const others = author
      ? people.find(typed).filter(isAuthor)
      : people.complete(typed, PEOPLE_SHOWN, isAuthor);
    return others
      .slice(0, PEOPLE_SHOWN + 1)
      .map((person) => namesakeOf(person, site.gate))
      .filter(({ id }) => id !== author?.id);
  }

  async function show(
    request: Request,
    response: Response,
    answer?: Answer,
    problem?: object,
  ): Promise<void> {
    const selection = await Selection.of(request, site);
    const { form, wording } = selection;
    const { say } = wording;
    const items = selection.itemsOf(answer);
    if (answer && selection.download(response, items)) return;
    const typed = fieldText(form.author) || (answer?.author?.name ?? "");
    const described = (person: Namesake): object => ({ ...person, detail: detailOf(person, wording) });
    frame.show(request, response, "venues/author", {
      ...selection.pageFor(items),
      title: say("author.question"),
      scripts: ["combobox"],
      noindex: answer !== undefined,
      way: "author",
      formAction: "/venues/author",
      isTrained: service.models.inService("author-venues", site.settings) !== undefined,
      problem,
      typed,
      reason: answer?.reasonCode && say(`reason.${answer.reasonCode}`),
      author: answer?.author && described(answer.author),
      others: answer && othersFor(typed, answer).map(described),
      familiar: answer?.familiar?.slice(0, FAMILIAR_SHOWN).map(({ id, name, works, latestYear }) => ({
        id,
        name,
        record: withLatestYear(say("venues.works", { count: works }), latestYear, say),
      })),
    });
  }

  const suggest: RequestHandler = async (request, response) => {
    const form = formOf(request);
    const author = authorOf(form, site.gate);
    const answer = author
      ? await service.recommend("author-venues", { author, filters: filtersOf(form) })
      : undefined;
    await show(request, response, answer);
  };
  const handBack = frame.explaining((request, response, problem) =>
    show(request, response, undefined, problem),
  );
  const describe = (person: Entity, wording: Wording): string =>
    detailOf(namesakeOf(person, site.gate), wording);

  return Router()
    .get("/venues/author", securePage, frame.rateLimit, suggest, handBack)
    .post("/venues/author/names", completeNames(frame, { admits: isAuthor, describe }));
}

/** Without the script, an id stays in the form when another name is typed, so it counts only if they agree. */
function authorOf(form: Form, gate: Gate): string {
  const [typed, id] = [fieldText(form.author), fieldText(form.authorId)];
  const people = peopleIndexOf(gate);
  const [chosen] = people.find(id);
  const agrees = !typed || people.find(typed).some((person) => person.id === chosen?.id);
  return agrees ? id : typed;
}

/** "12 papers · 2009–2018 · Journal of Soils · latest: ..." */
function detailOf({ works, firstYear, latestYear, venues, latestTitle }: Namesake, { say }: Wording): string {
  return [
    say("venues.works", { count: works }),
    distinct([firstYear, latestYear]).join("–"),
    venues.join(", "),
    latestTitle && say("author.latest", { title: latestTitle }),
  ]
    .filter(Boolean)
    .join(" · ");
}
