import type { VenueFilters } from "../answers/details/venues.js";
import { field, list, text } from "../common/json-schema.js";
import { letters } from "../corpus/identity/spelling.js";
import { upcomingDeadlines, type VenueFacts } from "./facts.js";

const atLeastZero = (description: string): object => ({ ...field("number", description), minimum: 0 });

export const FILTER_SCHEMAS: Record<keyof VenueFilters, object> = {
  openAccess: field("boolean", "If true, only venues that are fully open access."),
  maxFee: {
    ...field("object", "The highest fee. Fees are not converted; 0 asks for no charges of any kind."),
    additionalProperties: false,
    required: ["amount"],
    properties: {
      amount: atLeastZero("The amount."),
      currency: text(3, "An ISO 4217 code; needed unless the amount is 0."),
    },
  },
  agreement: field("boolean", "If true, only venues covered by an agreement of the institution."),
  licences: list(50, 200, "Any of these licences, such as `CC BY`."),
  indexes: list(50, 200, "Any of these indexes, such as `DOAJ`."),
  rankings: list(50, 200, "Any of these rankings, such as `Q1`."),
  languages: list(50, 200, "Any of these languages for manuscripts, such as `pt`."),
  location: text(200, "Text that the location contains."),
  minImpactFactor: atLeastZero("The lowest impact factor."),
  minH5: atLeastZero("The lowest h5-index."),
  maxWeeksToDecision: atLeastZero("The most weeks from submission to a decision."),
  maxWeeksToPublication: atLeastZero("The most weeks from submission to publication."),
  upcomingDeadline: field("boolean", "If true, only venues with a deadline today or later."),
  includeUnknown: field("boolean", "Keep the venues for which a fact that is filtered on is unknown."),
};

/** Undefined if the fact that it needs is unknown. */
type Test = (facts: VenueFacts) => boolean | undefined;

export function factsRule(filters: VenueFilters, today: string): (facts: VenueFacts) => boolean {
  const { maxFee, location, minImpactFactor, minH5, maxWeeksToDecision, maxWeeksToPublication } = filters;
  const tests = [
    filters.openAccess && on("openAccess", (access) => access === "full"),
    maxFee && feeTest(maxFee),
    filters.agreement && (({ agreement }: VenueFacts) => agreement !== undefined),
    anyOf("licences", filters.licences),
    anyOf("indexes", filters.indexes),
    anyOf("ranking", filters.rankings),
    anyOf("languages", filters.languages),
    location && on("location", (place) => letters(place).includes(letters(location))),
    minImpactFactor !== undefined && on("impactFactor", (factor) => factor >= minImpactFactor),
    minH5 !== undefined && on("h5", (h5) => h5 >= minH5),
    maxWeeksToDecision !== undefined && on("weeksToDecision", (weeks) => weeks <= maxWeeksToDecision),
    maxWeeksToPublication !== undefined &&
      on("weeksToPublication", (weeks) => weeks <= maxWeeksToPublication),
    filters.upcomingDeadline &&
      on("deadlines", (deadlines) => upcomingDeadlines({ deadlines }, today).length > 0),
  ].filter((test) => typeof test === "function");
  return (facts) => tests.every((test) => test(facts) ?? filters.includeUnknown);
}

function on<Name extends keyof VenueFacts>(
  name: Name,
  test: (value: NonNullable<VenueFacts[Name]>) => boolean,
): Test {
  return ({ [name]: value }) => (value === undefined ? undefined : test(value));
}

/** Letter case and spacing do not count, but signs do: A* is not A. */
function anyOf(name: "licences" | "indexes" | "ranking" | "languages", wanted: string[] = []): Test | false {
  const fold = (item: string): string => item.toLowerCase().replace(/[\s-]/g, "");
  const folded = new Set(wanted.map(fold));
  return folded.size > 0 && on(name, (value) => [value].flat().some((item) => folded.has(fold(item))));
}

function feeTest({ amount, currency }: NonNullable<VenueFilters["maxFee"]>): Test {
  return ({ fee, otherFees }) => {
    if (!fee) return undefined;
    if (fee.every((price) => price.amount === 0)) return amount > 0 || !otherFees;
    if (amount === 0) return false;
    const quoted = fee.filter((price) => price.currency === currency?.toUpperCase());
    return quoted.length > 0 ? quoted.every((price) => price.amount <= amount) : undefined;
  };
}
