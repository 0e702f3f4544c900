import { currentOffer } from "../../../answers/serving/offers.js";
import type { Service } from "../../../answers/serving/service.js";
import { distinct } from "../../../common/collections.js";
import type { WorkSummary } from "../../../corpus/catalogue/catalogue.js";
import type { Gate } from "../../../policy/gate.js";
import { Question } from "../../../recommenders/question.js";
import { detectLanguages } from "../../../text/detect-language.js";
import { fieldList, fieldText, type Form } from "../../fields.js";

export const LONGEST_SEARCH = 500;
const LONGEST_LIST = 100;
const MATCHES_SHOWN = 5;
const BREADTH = { usual: 0.5, pattern: /^(?:0|1|0?\.\d+)$/ };

/** All that the page knows of a visitor. It travels in the form, and is kept nowhere. */
export interface ReadingList {
  /** Oldest first. */
  works: WorkSummary[];
  search: string;
  breadth: number;
  /** The token of a reader who came from the host's site. */
  reader?: string;
}

/** The list in a form, after the button that sent it has had its effect. */
export function listIn(form: Form, gate: Gate): ReadingList {
  const named = [...fieldList(form.work), ...fieldList(form.add)].slice(-LONGEST_LIST);
  const removed = gate.find(fieldText(form.remove));
  const breadth = fieldText(form.breadth);
  return {
    works: distinct(named.map((work) => gate.find(work))).filter((work) => work !== removed),
    search: form.add ? "" : fieldText(form.search).slice(0, LONGEST_SEARCH),
    breadth: BREADTH.pattern.test(breadth) ? Number(breadth) : BREADTH.usual,
    reader: fieldText(form.reader) || undefined,
  };
}

/** The work that a search names by its identifier, or else those that best match its words. */
export function matchesFor({ search, works }: ReadingList, { site, models }: Service): WorkSummary[] {
  const named = site.gate.find(search);
  const loaded = models.inService("papers", site.settings);
  if (named) return works.includes(named) ? [] : [named];
  if (!loaded) return [];
  const offer = currentOffer(site, loaded);
  const text = { title: search, textLanguages: detectLanguages({ title: search }) };
  const { nearest } = new Question(loaded.index.text, { text, withheld: offer.withheldColumns });
  return [...nearest.indices]
    .flatMap((column) => offer.works[column] ?? [])
    .filter((work) => !works.includes(work))
    .slice(0, MATCHES_SHOWN);
}
