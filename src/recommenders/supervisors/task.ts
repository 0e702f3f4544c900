import definition from "../../../models/supervisors.json" with { type: "json" };
import { advisorsOf, authorsOf, examinersOf } from "../../corpus/links.js";
import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { genealogy } from "./genealogy.js";
import { MEMBERS } from "./members.js";

const cases: Task["cases"] = ({ later }) =>
  later.map(({ key, links }) => ({ work: key, right: links.advisors }));

export const supervisors: Task = {
  methods: {
    blend: blend(MEMBERS, cases),
    genealogy: genealogy(definition.methods.genealogy.depth),
    centroid: MEMBERS.centroid!.method,
    neighbours: MEMBERS.neighbours!.method,
    activity: MEMBERS.activity!.method,
  },
  cases,
  vouchesFor: advisorsOf,
  speaksFor: [authorsOf, examinersOf],
  obstacle: (view) =>
    view.works.some(({ links }) => links.advisors.length > 0) ? undefined : "no work names an advisor",
};
