// Where a host's page keeps what the widgets read.

export type Field = HTMLInputElement | HTMLTextAreaElement;

/** For each part of a query, the selector of the fields that hold it. */
export type Selectors = Record<"title" | "abstract" | "keywords", string | undefined>;

const named = (...names: string[]): string =>
  `:is(input:not([type=hidden]), textarea):is(${names.map((name) => `[name="${name}"], [id="${name}"]`).join()})`;

export const SUBMISSION_FORM: Selectors = {
  title: named("title", "dc.title", "dc_title"),
  abstract: named("abstract", "dc.description.abstract", "dc_description_abstract"),
  keywords: named("keywords", "dc.subject", "dc_subject"),
};

export const SEARCH_FORM: Selectors = {
  title: undefined,
  abstract: `${named("q", "query", "topic", "proposal")}, input[type=search]`,
  keywords: undefined,
};

export function fieldsAt(selector: string | undefined): Field[] {
  return selector ? [...document.querySelectorAll<Field>(selector)] : [];
}

/** The first of these meta tags that the page has. */
export function metaTag(...names: string[]): string | undefined {
  return names
    .map((name) => document.querySelector<HTMLMetaElement>(`meta[name="${name}" i]`)?.content)
    .find(Boolean);
}
