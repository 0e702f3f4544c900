import type { Response } from "express";
import Handlebars from "handlebars";
import { count } from "../../common/words.js";
import { baseOf } from "../base.js";
import { loadTemplates, type Render } from "../templates.js";
import { taskLabel } from "./task-labels.js";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

const HELPERS = {
  count: (amount: number, noun: string) => count(amount, noun),
  percent: (share: number) =>
    share.toLocaleString("en", {
      style: "percent",
      maximumFractionDigits: share < 0.01 || share > 0.99 ? 1 : 0,
    }),
  threePlaces: (value: number) => value.toFixed(3),
  semicolons: (items: string[]) => items.join("; "),
  taskLabel,
  /** Messages and descriptions mark code with backticks. */
  prose: (text: string) =>
    new Handlebars.SafeString(
      text
        .split(/`([^`]+)`/)
        .map(Handlebars.escapeExpression)
        .map((part, at) => (at % 2 ? `<code>${part}</code>` : part))
        .join(""),
    ),
  time: (time: string | number) => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`,
  ago(time: string | number) {
    const elapsed = Date.now() - new Date(time).getTime();
    const [unit, length] = UNITS.find(([, length]) => Math.abs(elapsed) >= length) ?? [];
    return unit ? new Intl.RelativeTimeFormat("en").format(-Math.trunc(elapsed / length), unit) : "just now";
  },
};

let render: Render | undefined;

export function renderPage(response: Response, view: string, data: object): void {
  render ??= loadTemplates("views/admin", HELPERS);
  const base = baseOf(response.req);
  response.type("html").send(render(view, { base, admin: `${base}/admin`, ...data }));
}

/** `path` is below /admin. */
export function redirectTo(response: Response, path: string): void {
  response.redirect(303, `${baseOf(response.req)}/admin${path}`);
}
