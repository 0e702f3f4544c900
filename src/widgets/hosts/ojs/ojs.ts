import { sayIn } from "../../messages.js";
import { elementAt } from "../../page.js";
import { Refusal } from "../../service.js";
import { viewOf } from "../../views.js";
import { at, draftField, ITEM_TAGS, readItem } from "../common.js";
import type { Host } from "../host.js";
import { readWizard, watchEditors } from "./editors.js";
import { compareJournals, findJournal } from "./journals.js";
import { suggestSection } from "./sections.js";
import { siteOf } from "./site.js";

const NO_MODEL = 503;

/** Open Journal Systems. The plugin in hosts/ojs writes the script tag, and only where a widget belongs. */
export const ojs: Host = {
  name: "ojs",
  recognises: () => false,
  defaults: {
    ...ITEM_TAGS,
    // In each pair, 3.4 and 3.5 come first and then 3.3, whose ids are random.
    "title-field": 'textarea[id^=titleAbstract-title-], #submitStep3Form [name^="title["]',
    "abstract-field": 'textarea[id^=titleAbstract-abstract-], #submitStep3Form [name^="abstract["]',
    "keywords-field":
      '[id^=titleAbstract-keywords-] .pkpAutosuggest__selection, #submitStep3Form [name$="-keywords][]"]',
    "related-inside": "#scholarmatch-related",
  },
  belongs: (context) => context.task === "related" || Boolean(draftField(context)),

  place(context) {
    if (context.task === "related") return at("beforeend", elementAt("main, [role=main]"));
    const field = draftField(context);
    return at("afterend", field?.closest(".pkpFormGroup__localeGroup, .section") ?? field?.parentElement);
  },

  read: (context) => (context.task === "related" ? readItem(context) : readWizard(context)),
  watch: watchEditors,

  invite(context) {
    const say = sayIn(context.language);
    const heading = say(siteOf(context).current ? "ojs.heading" : "ojs.finderHeading");
    return { heading, status: say("venues.invitation"), content: [] };
  },

  async answer(query, ask, context) {
    const { current, journals } = siteOf(context);
    if (context.task === "related") {
      const answer = await ask("related", { ...query, filters: current ? { sets: [current] } : {} });
      return { ...viewOf(answer, context), heading: sayIn(context.language)("ojs.related") };
    }
    if (!current) return journals.length > 0 ? findJournal(query, ask, context) : undefined;
    try {
      if (journals.length > 0) return await compareJournals(query, ask, context);
    } catch (error) {
      // While only one of the journals has published anything, there is no model of venues.
      if (!(error instanceof Refusal && error.status === NO_MODEL)) throw error;
    }
    return suggestSection(query, ask, context);
  },
};
