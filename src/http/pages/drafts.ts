import type { Service } from "../../answers/serving/service.js";
import type { Query } from "../../answers/types.js";
import type { TaskName } from "../../recommenders/tasks.js";
import { readWork } from "../../store/works.js";
import { fieldText, type Form } from "../fields.js";
import { exampleWork } from "./examples.js";

/** What the form holds. */
interface Draft {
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
  return title + abstract + keywords === "";
}

export function queryOf({ title, abstract, keywords }: Draft): Query {
  return { title, abstract, keywords: keywords.split(/[;,]/).filter((keyword) => keyword.trim()) };
}

/** Blank if there is no example. */
export async function exampleDraft(service: Service, task: TaskName): Promise<Draft> {
  const example = exampleWork(service, task);
  const work =
    example && (await readWork(service.site.store, example.key, ["title", "abstract", "keywords"]));
  return { ...draftOf({ ...work, keywords: work?.keywords?.join(", ") }), isExample: work !== undefined };
}
