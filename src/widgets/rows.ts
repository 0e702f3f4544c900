import { evidenceOf, namesOf, reasonsForVenue } from "../answers/display/evidence.js";
import type { Result, WorkReference } from "../answers/types.js";
import { byline, withLatestYear } from "../translations/translate.js";
import { element } from "./dom.js";
import type { Context } from "./hosts/host.js";
import { isKey, sayIn } from "./messages.js";

const EVIDENCE_SHOWN = 2;

type Target = "_self" | "_blank";

export function venueRow(venue: Result, context: Context, link = pageLink(venue, context)): HTMLLIElement {
  const say = sayIn(context.language);
  const { fit } = venue;
  return entityRow(venue, link, fit && badge(fit, say(`fit.${fit}`)), reasonsForVenue(venue, say));
}

export function supervisorRow(person: Result, context: Context): HTMLLIElement {
  const say = sayIn(context.language);
  const { availability, works = 0, latestYear, inactive, url } = person;
  const record = say("supervisors.record", { count: works });
  const row = entityRow(
    person,
    pageLink(person, context),
    availability && badge(availability, say(`supervisors.availability.${availability}`)),
    [
      person.department,
      person.role === "co-supervisor" ? say("supervisors.onlyCoSupervises") : "",
      inactive
        ? say("supervisors.inactiveSince", { year: latestYear! })
        : withLatestYear(record, latestYear, say),
    ],
  );
  if (url) row.lastElementChild!.append(element("li", {}, linkTo(url, say("supervisors.staffPage"))));
  return row;
}

/** With its strongest link to the page's work, and the words that they share. */
export function relatedRow(work: Result, { language }: Context): HTMLLIElement {
  const say = sayIn(language);
  const link = work.evidence.find(({ kind }) => kind !== "term");
  const reasons = [link?.kind, "term" as const].flatMap((kind) => {
    const [key, names] = [`related.${kind ?? ""}`, kind && namesOf(work, kind)];
    return names && isKey(key) ? say(key, { names }) : [];
  });
  const row = workRow(work, "_self");
  row.append(element("small", { className: "reason" }, reasons.join(" · ") || say("related.alike")));
  return row;
}

export function workRow(work: Result, target: Target): HTMLLIElement {
  return element("li", {}, titleOf(work, target), ...lines([byline(work)]));
}

export function similarWorks(result: Result): HTMLElement {
  const works = evidenceOf(result, "similar-work").slice(0, EVIDENCE_SHOWN);
  return element(
    "ul",
    {},
    ...works.map((work) => element("li", {}, titleOf(work), work.year ? ` (${work.year})` : "")),
  );
}

/** Links open in a new tab unless told otherwise: leaving the page would lose what has been typed. */
export function linkTo(href: string | undefined, text: string, target: Target = "_blank"): HTMLElement {
  if (!href || !/^(https?|mailto):/i.test(href)) return element("span", {}, text);
  return element("a", { href, target, rel: "noopener" }, text);
}

function entityRow(
  result: Result,
  link: Node,
  mark: Node | undefined,
  notes: (string | undefined)[],
): HTMLLIElement {
  return element(
    "li",
    {},
    element("strong", {}, link),
    " ",
    mark ?? "",
    ...lines(notes),
    similarWorks(result),
  );
}

function pageLink({ id, name }: Result, { service, task, language }: Context): HTMLElement {
  return linkTo(new URL(`${task}/${id}?lang=${language}`, service).href, name);
}

function titleOf(
  { name, url, language }: Partial<WorkReference> & { name: string },
  target?: Target,
): HTMLElement {
  return Object.assign(linkTo(url, name, target), { lang: language ?? "" });
}

function badge(kind: string, text: string): HTMLElement {
  return element("small", { className: `badge ${kind}` }, text);
}

function lines(texts: (string | undefined)[]): HTMLElement[] {
  return texts.flatMap((text) => (text ? element("small", {}, text) : []));
}
