import { isPersonalName } from "../../clean/names.js";
import { isMeeting, isPeriodical } from "./parts/venue-names.js";
import type { Target } from "./targets.js";

/** A field that is about a journal or a person without being its name. */
const DETAIL =
  /(?:vol(?:ume)?|issue|number|pages?|date|place|location|ur[il]|id|lattes|is[bs]n|status|type|version)$/;

const isProse = (value: string): boolean => value.split(" ").length >= 20;
const isName = (value: string): boolean =>
  /\p{L}{2}/u.test(value) && !isProse(value) && !value.includes("://");
const isVenue = (value: string): boolean => isName(value) && (isPeriodical(value) || isMeeting(value));

/** What a field's name hints at, and what its values must then look like. */
const HINTS: [target: Target, name: RegExp, fits: (value: string) => boolean][] = [
  ["advisors", /advis|supervis|orienta|tutor|mentor|promot|direct|betreu|danisman/, isPersonalName],
  ["committee", /commit|refere|examin|jury|banca|oppon|reader/, isPersonalName],
  ["authors", /author|autor|creator/, isPersonalName],
  ["references", /references|bibliography|cites/, (value) => /\d/.test(value)],
  [
    "venue",
    /journal|revista|revue|periodic|zeitschrift|dergi|confer|congres|event|venue|container|publication$/,
    isName,
  ],
  ["abstract", /abstract|resum|summary/, isProse],
  ["keywords", /keyword|palavra|palabra/, isName],
  ["department", /depart|facult|school|program/, isName],
  ["degree", /degree|qualification/, isName],
];

/** A better use for a field that is ignored or only weighed, judged by its name and by sample values. */
export function suggestTarget(field: string, current: Target, values: string[]): Target | undefined {
  if (values.length === 0 || DETAIL.test(field) || (current !== "ignore" && current !== "related"))
    return undefined;
  const shareThat = (fits: (value: string) => boolean): number => values.filter(fits).length / values.length;
  const hinted = HINTS.find(([, name, fits]) => name.test(field) && shareThat(fits) >= 0.5)?.[0];
  // Many journals have no such word as "Journal" in their name.
  return hinted ?? (current === "ignore" && shareThat(isVenue) >= 0.3 ? "venue" : undefined);
}
