import type { Screen } from "../screen.js";

export const ENCODER_SCREENS: Screen[] = [];
