import { randomInt } from "node:crypto";
import { currentOffer } from "../../answers/offers.js";
import type { Service } from "../../answers/service.js";
import type { Query } from "../../answers/types.js";
import type { TaskName } from "../../recommenders/tasks.js";
import { readWork } from "../../store/works.js";
import { fieldText, type Form } from "./frame.js";

/** What the form holds. */
export interface Draft {
  title: string;
  abstract: string;
  keywords: string;
  isExample?: boolean;
}

export function draftOf(form: Form): Draft {
  return {
    title: fieldText(form.title),
    abstract: fieldText(form.abstract),
    keywords: fieldText(form.keywords),
  };
}

export function isBlank({ title, abstract, keywords }: Draft): boolean {
  return (title + abstract + keywords).trim() === "";
}

export function queryOf({ title, abstract, keywords }: Draft): Query {
  return { title, abstract, keywords: keywords.split(/[;,]/).filter((keyword) => keyword.trim()) };
}

/** One of the works that may be shown as evidence for the task, picked at random. */
export async function exampleDraft({ site, models }: Service, task: TaskName): Promise<Draft> {
  const model = models.inService(task, site.settings);
  const offer = model && currentOffer(site, model);
  const published = offer?.entities.filter(({ hasWorks }) => hasWorks);
  if (!offer || !published?.length) return draftOf({});
  const { columns } = published[randomInt(published.length)]!;
  const { key } = offer.works[columns[randomInt(columns.length)]!]!;
  const work = await readWork(site.store, key, ["title", "abstract", "keywords"]);
  return { ...draftOf({ ...work, keywords: work?.keywords?.join(", ") }), isExample: true };
}
