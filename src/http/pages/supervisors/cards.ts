import type { SupervisorDetails } from "../../../answers/details/supervisors.js";
import type { Result } from "../../../answers/types.js";
import type { Wording } from "../language.js";

type Supervisor = SupervisorDetails & Partial<Pick<Result, "works" | "evidence">>;

/** A supervisor's details in the visitor's words, for the partial `supervisors/facts`. */
export function cardOf(supervisor: Supervisor, wording: Wording): object {
  const { say, language } = wording;
  const { availability = "unconfirmed", degrees = [], evidence = [], inactive, latestYear } = supervisor;
  const levels = degrees.map((level) => say(`supervisors.level.${level}`));
  return {
    ...supervisor,
    affiliation: [supervisor.department, supervisor.institution, supervisor.place]
      .filter(Boolean)
      .join(" · "),
    record: [
      recordOf(supervisor, wording),
      new Intl.ListFormat(language, { type: "unit", style: "short" }).format(levels),
    ]
      .filter(Boolean)
      .join(" · "),
    availabilityText: say(`supervisors.availability.${availability}`),
    onlyCoSupervises: supervisor.role === "co-supervisor",
    inactivity: inactive && say("supervisors.inactiveSince", { year: latestYear! }),
    closest: evidence.filter(({ kind }) => kind === "similar-work"),
    closestHeading: say(supervisor.supervisedSimilar ? "supervisors.evidence" : "supervisors.otherEvidence"),
  };
}

/** One line that tells namesakes apart. */
export function summaryOf(supervisor: Supervisor, wording: Wording): string {
  return [supervisor.department ?? supervisor.institution, recordOf(supervisor, wording)]
    .filter(Boolean)
    .join(" · ");
}

function recordOf({ works, firstYear, latestYear }: Supervisor, { say }: Wording): string {
  if (!works) return say("supervisors.noTheses");
  const years = [...new Set([firstYear, latestYear])].join("–");
  return [say("supervisors.record", { count: works }), years].filter(Boolean).join(", ");
}
