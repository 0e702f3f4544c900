import { venueOf } from "../../corpus/links.js";
import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { deep } from "./deep.js";
import { MEMBERS, PRIORS } from "./members.js";
import { mlp } from "./mlp.js";
import { scoped } from "./scope.js";
import { text } from "./text.js";

const cases: Task["cases"] = ({ later }) =>
  later.map(({ key, links }) => ({
    work: key,
    authors: links.authors,
    references: links.cites,
    right: venueOf(links),
  }));

export const venues: Task = {
  methods: {
    blend: scoped(blend(MEMBERS, cases)),
    text,
    mlp: scoped(mlp),
    deep: scoped(deep),
    popularity: PRIORS.popularity.method,
  },
  cases,
  vouchesFor: venueOf,
  obstacle(view) {
    const known = new Set(view.works.flatMap(({ links }) => venueOf(links)));
    if (known.size >= 2) return undefined;
    return known.size === 0
      ? "no work names its venue"
      : "the works name only one venue, so there is no choice to make";
  },
};
