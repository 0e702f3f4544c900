import definition from "../../../models/related.json" with { type: "json" };
import type { Task } from "../contract.js";
import { text } from "./text.js";

export const related: Task = {
  methods: { text },
  defaultMethod: definition.defaultMethod,
  obstacle: (view) => (view.works.length >= 2 ? undefined : "there is only one work"),
};
