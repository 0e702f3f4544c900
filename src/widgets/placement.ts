import { fieldsAt, metaTag, SEARCH_FORM, SUBMISSION_FORM, type Selectors } from "./host-page.js";

const PLACES: Record<string, ((widget: Element) => void) | undefined> = {
  venues: (widget) => afterForm(SUBMISSION_FORM, widget),
  supervisors: (widget) => afterForm(SEARCH_FORM, widget),
  related: (widget) => {
    if (metaTag("citation_title", "DC.title"))
      (document.querySelector("main") ?? document.body).append(widget);
  },
};

/** Adds the named widgets, unless the page has placed them itself or has nothing for them to read. */
export function placeWidgets(names: string[]): void {
  for (const name of names) {
    const place = PLACES[name];
    const tag = `scholarmatch-${name}`;
    if (place && !document.querySelector(tag)) place(document.createElement(tag));
  }
}

function afterForm({ title, abstract }: Selectors, widget: Element): void {
  const fields = [...fieldsAt(abstract), ...fieldsAt(title)];
  // A site-wide search box in the header is the last resort.
  const field = fields.find((each) => !each.closest("header, nav")) ?? fields[0];
  (field?.form ?? field)?.after(widget);
}
