import type { Router } from "express";
import { fieldText } from "../../fields.js";
import { finderRoutes } from "../finders.js";
import type { Frame } from "../frame.js";
import { filtersOf } from "./conditions.js";
import { Selection } from "./selection.js";

/** Everything here is posted, even a download, because each request carries the draft. */
export function manuscriptRoutes(frame: Frame): Router {
  const { site } = frame.service;
  return finderRoutes(frame, {
    task: "venues",
    queryFrom: (form) => ({
      authors: itemsIn(form.authors, /[\r\n;]/),
      references: itemsIn(form.references, /[\r\n]/),
      filters: filtersOf(form),
    }),
    async download(request, response, answer) {
      const selection = await Selection.of(request, site);
      return selection.download(response, selection.itemsOf(answer));
    },
    async pageFor(request, answer) {
      const selection = await Selection.of(request, site);
      const suggestions = selection.itemsOf(answer);
      return {
        ...selection.pageFor(suggestions),
        suggestions,
        way: "manuscript",
        formAction: "/venues",
        authors: fieldText(selection.form.authors),
        references: fieldText(selection.form.references),
        hasNoGoodFit: answer?.reasonCode === "no-good-fit",
      };
    },
  });
}

function itemsIn(field: unknown, separator: RegExp): string[] {
  return fieldText(field)
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
