// The screens lie in a folder for each group of the menu. All load together, so each imports a heavy library only in
// the route that needs it.
import type { Screen } from "../screen.js";
import { accuracy } from "./models/accuracy.js";
import { encoder } from "./models/encoder.js";
import { history } from "./models/history.js";
import { cohort } from "./people/cohort.js";
import { names } from "./people/names.js";
import { people } from "./people/people.js";
import { readers } from "./people/readers.js";
import { roster } from "./people/roster.js";
import { guide } from "./records/guide.js";
import { sources } from "./records/sources.js";
import { upload } from "./records/upload.js";
import { venues } from "./records/venues.js";
import { accounts } from "./site/accounts.js";
import { installation } from "./site/installation.js";
import { password } from "./site/password.js";
import { settings } from "./site/settings.js";
import { tokens } from "./site/tokens.js";
import { changeLog } from "./status/change-log.js";
import { jobs } from "./status/jobs.js";
import { overview } from "./status/overview.js";

/** In the order of each group's menu. The first that a user may open is their home. */
export const SCREENS: Screen[] = [
  overview,
  guide,
  sources,
  upload,
  venues,
  roster,
  people,
  cohort,
  names,
  readers,
  history,
  accuracy,
  encoder,
  jobs,
  changeLog,
  settings,
  installation,
  accounts,
  tokens,
  password,
];
