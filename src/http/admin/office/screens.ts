import type { Screen } from "../screen.js";

export const OFFICE_SCREENS: Screen[] = [];
