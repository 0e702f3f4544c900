import { elementAt } from "../page.js";
import { at, draftField, generator, hasSubject, metaTags, readPage, usualPlace } from "./common.js";
import type { Host } from "./host.js";

/** A field's name begins with the number of its component, as in `c3_title`. */
const field = (name: string): string => `[name^=c][name$=_${name}]`;

/** EPrints 3.4. */
export const eprints: Host = {
  name: "eprints",
  recognises: () => generator().startsWith("EPrints") || Boolean(elementAt(metaTags("eprints.eprintid"))),
  defaults: {
    widgets: "venues related",
    // The first relation is the item's own address.
    "item-id": metaTags("DC.relation"),
    "item-title": metaTags("eprints.title"),
    "item-abstract": metaTags("eprints.abstract"),
    "venues-title-field": `${field("title")}:not(${field("book_title")}, ${field("event_title")})`,
    "venues-abstract-field": field("abstract"),
    "venues-keywords-field": field("keywords"),
    "authors-field": `[name*=_creators_]${field("family")}`,
    "given-names-field": `[name*=_creators_]${field("given")}`,
    // The type was chosen on an earlier page, but only a thesis has this component.
    "thesis-field": `.ep_sr_component:has(${field("thesis_type")})`,
    "published-field": `${field("ispublished")}:is([value=pub], [value=inpress])`,
  },
  belongs: hasSubject,
  place(context) {
    const anchor =
      context.task === "related"
        ? elementAt(".ep_summary_content")
        : draftField(context)?.closest(".ep_sr_component");
    return at("afterend", anchor) ?? usualPlace(context);
  },
  read: readPage,
};
