import definition from "../../../models/venues.json" with { type: "json" };
import type { Task } from "../contract.js";
import { text, venueOf } from "./text.js";

export const venues: Task = {
  methods: { text },
  defaultMethod: definition.defaultMethod,
  vouchesFor: venueOf,
  obstacle(view) {
    const known = new Set(view.works.flatMap(({ links }) => venueOf(links)));
    if (known.size >= 2) return undefined;
    return known.size === 0
      ? "no work names its venue"
      : "the works name only one venue, so there is no choice to make";
  },
};
