import { finderRoutes } from "../finders.js";
import type { Section } from "../frame.js";

export const venues: Section = {
  name: "venues",
  isReady: ({ models, site }) => models.inService("venues", site.settings) !== undefined,
  routes: (frame) => finderRoutes(frame, { task: "venues" }),
};
