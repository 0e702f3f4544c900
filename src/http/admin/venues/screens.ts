import type { Screen } from "../screen.js";

export const VENUE_SCREENS: Screen[] = [];
