import definition from "../../../models/supervisors.json" with { type: "json" };
import type { Task } from "../contract.js";
import { advisorsOf, centroid } from "./centroid.js";

export const supervisors: Task = {
  methods: { centroid },
  defaultMethod: definition.defaultMethod,
  vouchesFor: advisorsOf,
  obstacle: (view) =>
    view.works.some(({ links }) => links.advisors.length > 0) ? undefined : "no work names an advisor",
};
