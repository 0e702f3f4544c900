import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { text } from "./text.js";

const cases: Task["cases"] = ({ later }) =>
  later.map(({ key, links }) => ({ work: key, right: links.cites }));

export const related: Task = {
  methods: { blend: blend({ text: { method: text, reads: "text", weight: 3 } }, cases), text },
  cases,
  obstacle: (view) => (view.works.length >= 2 ? undefined : "there is only one work"),
};
