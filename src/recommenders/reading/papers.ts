import { PAPER_METHODS } from "../acttm/methods.js";
import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { related } from "../related/task.js";
import { text } from "../related/text.js";
import { readerCases } from "./histories.js";
import { itemBased } from "./item-based.js";

export const papers: Task = {
  methods: {
    blend: blend({ text: { method: text, reads: "history", weight: 3 } }, readerCases),
    text,
    "item-based": itemBased,
    ...PAPER_METHODS,
  },
  cases: readerCases,
  obstacle: (view) => related.obstacle(view),
};
