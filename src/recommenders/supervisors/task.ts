import definition from "../../../models/supervisors.json" with { type: "json" };
import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { advisorsOf, membershipOf } from "../membership.js";
import { centroid } from "../signals/centroid.js";

const cases: Task["cases"] = ({ later }) =>
  later.map(({ key, links }) => ({ work: key, right: links.advisors }));

const byCentroid = centroid((view) => membershipOf(view, advisorsOf, definition.methods.centroid.recency));

export const supervisors: Task = {
  methods: {
    blend: blend({ centroid: { method: byCentroid, reads: "text", weight: 3 } }, cases),
    centroid: byCentroid,
  },
  cases,
  vouchesFor: advisorsOf,
  speaksFor: ({ authors, committee }) => [...authors, ...committee],
  obstacle: (view) =>
    view.works.some(({ links }) => links.advisors.length > 0) ? undefined : "no work names an advisor",
};
