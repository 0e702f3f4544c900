import { finderRoutes } from "../finders.js";
import type { Section } from "../frame.js";

export const supervisors: Section = {
  name: "supervisors",
  isReady: ({ models, site }) => models.inService("supervisors", site.settings) !== undefined,
  routes: (frame) => finderRoutes(frame, { task: "supervisors" }),
};
