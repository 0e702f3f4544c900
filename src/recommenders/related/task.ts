import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { MEMBERS } from "./members.js";
import { text } from "./text.js";

/** A later work, with every third of its references; the others are the right answers. */
const cases: Task["cases"] = ({ later }) =>
  later.map(({ key, links: { authors, cites } }) => {
    const references = cites.filter((_, at) => at % 3 === 2);
    return {
      work: key,
      authors,
      references,
      familiar: references,
      right: cites.filter((_, at) => at % 3 !== 2),
    };
  });

export const related: Task = {
  methods: { blend: blend(MEMBERS, cases), text },
  cases,
  obstacle: (view) => (view.works.length >= 2 ? undefined : "there is only one work"),
};
