import { ENCODER_SCREENS } from "../encoder/screens.js";
import { OFFICE_SCREENS } from "../office/screens.js";
import { READER_SCREENS } from "../readers/screens.js";
import type { Screen } from "../screen.js";
import { VENUE_SCREENS } from "../venues/screens.js";
import { accounts } from "./accounts.js";
import { accuracy } from "./accuracy.js";
import { changeLog } from "./change-log.js";
import { guide } from "./guide.js";
import { installation } from "./installation.js";
import { jobs } from "./jobs.js";
import { models } from "./models.js";
import { names } from "./names.js";
import { overview } from "./overview.js";
import { password } from "./password.js";
import { settings } from "./settings.js";
import { sources } from "./sources.js";
import { tokens } from "./tokens.js";
import { upload } from "./upload.js";

/** In the order of each group's menu. The first that a user may open is their home. */
export const SCREENS: Screen[] = [
  overview,
  guide,
  sources,
  upload,
  ...OFFICE_SCREENS,
  names,
  ...VENUE_SCREENS,
  ...READER_SCREENS,
  models,
  accuracy,
  ...ENCODER_SCREENS,
  jobs,
  changeLog,
  settings,
  installation,
  accounts,
  tokens,
  password,
];
