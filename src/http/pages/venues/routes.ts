import { Router } from "express";
import type { Section } from "../frame.js";
import { authorRoutes } from "./author.js";
import { directoryRoutes } from "./directory.js";
import { manuscriptRoutes } from "./manuscript.js";

export const venues: Section = {
  name: "venues",
  isReady: ({ models, site }) => models.inService("venues", site.settings) !== undefined,
  routes: (frame) => Router().use(manuscriptRoutes(frame), authorRoutes(frame), directoryRoutes(frame)),
};
