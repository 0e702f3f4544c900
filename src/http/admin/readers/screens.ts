import type { Screen } from "../screen.js";

export const READER_SCREENS: Screen[] = [];
