import { elementAt } from "../page.js";
import {
  at,
  collectionsOf,
  generator,
  hasSubject,
  ITEM_TAGS,
  named,
  readPage,
  usualPlace,
} from "./common.js";
import type { Host } from "./host.js";

/** JSPUI numbers the rows of a field that can be repeated. */
const fields = (...names: string[]): string => named(...names.flatMap((name) => [name, `${name}_1`]));

/** DSpace 6, with XMLUI or JSPUI. */
export const dspace6: Host = {
  name: "dspace6",
  recognises: () => generator().startsWith("DSpace"),
  defaults: {
    widgets: "venues supervisors related",
    ...ITEM_TAGS,
    "venues-title-field": fields("dc_title"),
    "venues-abstract-field": fields("dc_description_abstract"),
    "venues-keywords-field": "[type=text][name^=dc_subject]",
    "authors-field": "[type=text][name^=dc_contributor_author_last]",
    "given-names-field": "[type=text][name^=dc_contributor_author_first]",
    "type-field": fields("dc_type"),
    "thesis-field": "[type=text][name^=dc_contributor_advisor]",
    "published-field": fields("dc_identifier_citation", "dc_identifier_doi", "dc_publisher"),
  },
  belongs(context) {
    const path = location.pathname.replace(/\/$/, "");
    if (context.task !== "supervisors") return !path.includes("/workflow") && hasSubject(context);
    return collectionsOf(context).some((handle) => path.endsWith(`/handle/${handle}`));
  },
  place(context) {
    const places = {
      related:
        at("afterend", elementAt("[id$=ItemViewer_div_item-view]")) ??
        at("beforeend", elementAt(".itemDisplayTable")?.parentElement),
      supervisors: at(
        "afterend",
        elementAt("[id$=_div_collection-home], [id$=_div_community-home], main .well"),
      ),
      venues: undefined,
    };
    return places[context.task] ?? usualPlace(context);
  },
  read: readPage,
};
