import { Router } from "express";
import type { Section } from "../frame.js";

export const communities: Section = { name: "communities", isReady: () => false, routes: () => Router() };
