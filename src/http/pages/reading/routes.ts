import { Router } from "express";
import type { Section } from "../frame.js";

export const reading: Section = { name: "reading", isReady: () => false, routes: () => Router() };
