import type { SupervisorDetails } from "../answers/details/supervisors.js";
import { commonest, distinct, oncePer } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { levelOf, LEVELS, type Level } from "../corpus/degrees.js";
import { letters } from "../corpus/identity/spelling.js";
import { censusOf } from "../policy/census.js";
import type { Gate } from "../policy/gate.js";
import type { Settings } from "../settings/manifest.js";
import { webAddressOf } from "../sources/clean/identifiers.js";
import { rosterOf } from "./current-roster.js";
import { availabilityOf, mayBeOffered, roleOf } from "./roster.js";

/** People move, so their department is that of their latest theses. */
const LATEST_THESES = 5;

/** `theses` are those that they supervised, latest first. */
export function detailsOf(
  person: number,
  theses: WorkSummary[],
  gate: Gate,
  settings: Settings,
): SupervisorDetails {
  const entry = rosterOf(gate).entries.get(person);
  const stated = entry && mayBeOffered(entry) ? entry : undefined;
  const usual = (field: "department" | "institution"): string | undefined => {
    const latest = theses.flatMap((thesis) => thesis[field] ?? []).slice(0, LATEST_THESES);
    return stated?.[field] ?? (latest.length > 0 ? commonest(latest) : undefined);
  };
  const years = distinct(theses.map(({ year }) => year));
  const isQuiet =
    years.length > 0 && censusOf(gate).latestYear - years[0]! >= settings["office.inactiveYears"];
  const availability = availabilityOf(entry, gate.today);
  const institution = usual("institution");
  return {
    availability,
    role: stated && roleOf(stated),
    department: usual("department"),
    institution,
    place: stated?.place ?? placeOf(institution, settings),
    degrees: levelsOf(theses),
    interests: stated?.interests,
    firstYear: years.at(-1),
    latestYear: years[0],
    inactive: (isQuiet && availability === "unconfirmed") || undefined,
    url: stated?.url,
    contact: contactOf(settings),
  };
}

export function levelsOf(theses: WorkSummary[]): Level[] {
  return LEVELS.filter((level) => theses.some(({ degree }) => levelOf(degree) === level));
}

export function latestFirst(theses: WorkSummary[]): WorkSummary[] {
  return theses.toSorted((a, b) => (b.year ?? 0) - (a.year ?? 0));
}

const placesIn = oncePer(
  (settings: Settings) =>
    new Map(
      settings["office.places"].map((line) => {
        const [institution = "", place] = line.split("=");
        return [letters(institution), place?.trim()];
      }),
    ),
);

export function placeOf(institution: string | undefined, settings: Settings): string | undefined {
  return institution && placesIn(settings).get(letters(institution));
}

/** The office's address, as a link. */
function contactOf(settings: Settings): string | undefined {
  const contact = settings["office.contact"].trim().replace(/^mailto:/i, "");
  return /^[^\s@:/?&]+@[^\s@:/?&]+$/.test(contact) ? `mailto:${contact}` : webAddressOf(contact);
}
