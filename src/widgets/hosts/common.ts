// What hosts have in common: forms and meta tags, found through options that hold selectors.
import type { Query } from "../../answers/types.js";
import { elementAt, elementsAt, valueOf, valuesAt } from "../page.js";
import type { Context, Place } from "./host.js";

const DRAFT_FIELDS = ["abstract-field", "title-field", "keywords-field"];
const LONGEST_NAME = 500;
const THESIS =
  /(\b|master|doctoral|bachelor)th[eè]s[ei]|dissert|\btes[ei]|mémoire|de conclusão|(master|bachelor|doktor|diplom|abschluss)arbeit/i;

/** A selector for the elements with any of these names. */
export function named(...names: string[]): string {
  return names.map((name) => `[name="${name}" i]`).join();
}

export function metaTags(...names: string[]): string {
  return `meta:is(${named(...names)})`;
}

/** The tags that repositories write for Google Scholar, and Dublin Core's. */
export const ITEM_TAGS = {
  "item-id": metaTags("citation_abstract_html_url", "citation_doi"),
  "item-title": metaTags("citation_title", "DC.title"),
  "item-abstract": metaTags("citation_abstract", "DCTERMS.abstract", "DC.description"),
};

export function generator(): string {
  return valuesAt(metaTags("generator")).join();
}

/** The query that the page poses: its item for `related`, otherwise the draft in its form. */
export function readPage(context: Context): Query | undefined {
  return context.task === "related" ? readItem(context) : readDraft(context);
}

export function readDraft(context: Context): Query | undefined {
  if (!draftField(context)) return undefined;
  const [abstract, title, keywords] = DRAFT_FIELDS.map((name) => valuesAt(context.option(name)).join("; "));
  const authors = context.task === "venues" ? readAuthors(context) : [];
  return {
    title,
    abstract,
    keywords: keywords!.split(/[;,\n]/).filter((keyword) => keyword.trim()),
    authors: authors.length > 0 ? authors : undefined,
  };
}

/** Some forms have a field for the given names beside each family name. */
function readAuthors({ option }: Context): string[] {
  const givenNames = elementsAt(option("given-names-field")).map(valueOf);
  return elementsAt(option("authors-field"))
    .flatMap((field, at) => [valueOf(field), givenNames[at]].filter(Boolean).join(", ").split(/[;\n]/))
    .map((name) => name.trim().slice(0, LONGEST_NAME))
    .filter(Boolean);
}

/** The text lets an item have suggestions before it has been harvested. */
export function readItem({ option }: Context): Query {
  const identifiers = valuesAt(option("item-id"));
  const handle = identifiers.find((identifier) => /handle(\.net)?\//.test(identifier));
  return {
    work: handle ?? identifiers[0] ?? location.origin + location.pathname,
    title: valuesAt(option("item-title"))[0],
    abstract: valuesAt(option("item-abstract"))[0],
  };
}

/** Whether the page has what the widget reads: an item, a manuscript or a search form. */
export function hasSubject(context: Context): boolean {
  if (context.task === "related") return valuesAt(context.option("item-title")).length > 0;
  return context.task === "venues" ? needsVenue(context) : Boolean(draftField(context));
}

/** The field that a widget should be near: the abstract, if the form has one. */
export function draftField({ option }: Context): Element | undefined {
  return DRAFT_FIELDS.flatMap((name) => elementsAt(option(name)))[0];
}

/** Whether the form holds a manuscript that has yet to find a venue. */
function needsVenue(context: Context): boolean {
  const { option } = context;
  const alsoFor = option("also-for") ?? "";
  const isFilled = (name: string): boolean => valuesAt(option(name)).length > 0;
  const isThesis = isFilled("thesis-field") || THESIS.test(valuesAt(option("type-field")).join());
  if (isThesis && !alsoFor.includes("theses")) return false;
  if (!isThesis && isFilled("published-field") && !alsoFor.includes("published")) return false;
  return Boolean(draftField(context));
}

/** The collections that the administrator has named, by handle or id. */
export function collectionsOf({ option }: Context): string[] {
  return option("collections")?.match(/[^\s,]+/g) ?? [];
}

export function at(position: InsertPosition, anchor: Element | null | undefined): Place | undefined {
  return anchor ? { anchor, position } : undefined;
}

/** After the draft's form or, on a page without one, at the end of the content. */
export function usualPlace(context: Context): Place | undefined {
  const field = context.task === "related" ? undefined : draftField(context);
  return (
    at("afterend", field?.closest("form") ?? field) ?? at("beforeend", elementAt("main") ?? document.body)
  );
}
