import { ENCODER_SCREENS } from "./encoder/screens.js";
import { OFFICE_SCREENS } from "./office/screens.js";
import { READER_SCREENS } from "./readers/screens.js";
import type { Screen } from "./screen.js";
import { VENUE_SCREENS } from "./venues/screens.js";

export const SCREENS: Screen[] = [...OFFICE_SCREENS, ...VENUE_SCREENS, ...READER_SCREENS, ...ENCODER_SCREENS];
