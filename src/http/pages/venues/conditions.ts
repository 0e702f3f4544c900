// The part of a form that narrows the venues: filters on the catalogue's facts, and the venues left out.
import type { Filters } from "../../../answers/types.js";
import { distinct, oncePer, tally } from "../../../common/collections.js";
import type { VenueDirectory } from "../../../venues/directory.js";
import type { FactName, VenueFacts } from "../../../venues/facts.js";
import type { Listings } from "../../../venues/listings.js";
import { fieldList, fieldText, type Form } from "../../fields.js";
import { languageName, type Wording } from "../language.js";

// Each filter, with the fact that it needs.
const SWITCHES = { openAccess: "openAccess", agreement: "agreement", upcomingDeadline: "deadlines" } as const;
const CHOICES = {
  indexes: "indexes",
  rankings: "ranking",
  licences: "licences",
  languages: "languages",
} as const;
const LIMITS = {
  minImpactFactor: "impactFactor",
  minH5: "h5",
  maxWeeksToDecision: "weeksToDecision",
  maxWeeksToPublication: "weeksToPublication",
} as const;
const MOST_OPTIONS = 60;

/** Nothing, if the form sets no condition. */
export function filtersOf(form: Form): Filters | undefined {
  const text = (name: string): string => fieldText(form[name]);
  const given = <Value>(names: string[], read: (text: string) => Value): Record<string, Value> =>
    Object.fromEntries(names.filter(text).map((name) => [name, read(text(name))]));
  const filters = {
    ...given([...Object.keys(SWITCHES), "includeUnknown"], Boolean),
    ...given(Object.keys(CHOICES), (choice) => [choice]),
    ...given(Object.keys(LIMITS), Number),
    ...given(["location"], String),
    ...given(["maxFee"], (amount) => ({ amount: Number(amount), currency: text("currency") })),
    ...given(["exclude"], () => distinct(fieldList(form.exclude))),
  };
  return Object.keys(filters).length > 0 ? filters : undefined;
}

/** For the partial `venues/conditions`. It offers only the filters for which the catalogue knows something. */
export function conditionsOf(
  form: Form,
  directory: VenueDirectory,
  wording: Wording,
  tickedElsewhere: string[],
): object {
  const { say } = wording;
  const { known, optionsFor, currencies } = surveyOf(directory.listings);
  const usable = <Name extends string, Fact extends FactName>(filters: Record<Name, Fact>): [Name, Fact][] =>
    (Object.entries(filters) as [Name, Fact][]).filter(([, fact]) => known.has(fact));
  const option = (name: string, value: string, label = value): object => ({
    value,
    label,
    isChosen: value === fieldText(form[name]),
  });
  const named = (ids: string[]): object[] =>
    ids.flatMap((id) => {
      const name = directory.find(id)?.venue.name;
      return name ? { id, name } : [];
    });
  const { exclude = [], ...filters } = filtersOf(form) ?? {};
  return {
    isOffered: known.size > 0,
    isUsed: Object.keys(filters).length > 0,
    switches: usable(SWITCHES).map(([name]) => ({
      name,
      label: say(`filter.${name}`),
      isOn: name in filters,
    })),
    fee: known.has("fee") && {
      value: fieldText(form.maxFee),
      options: currencies.map((code) => option("currency", code)),
    },
    choices: usable(CHOICES).map(([name, fact]) => ({
      name,
      label: say(`fact.${fact}`),
      options: optionsFor[fact]
        .map((value) => ({ value, label: fact === "languages" ? languageName(value, wording) : value }))
        .sort((a, b) => a.label.localeCompare(b.label, wording.language))
        .map(({ value, label }) => option(name, value, label)),
    })),
    limits: usable(LIMITS).map(([name]) => ({
      name,
      label: say(`filter.${name}`),
      value: fieldText(form[name]),
    })),
    location: known.has("location") && { value: fieldText(form.location) },
    includeUnknown: filters.includeUnknown,
    // Venues that are not in the list still need a box in the form, or the next request would forget them.
    kept: [
      { legend: say("venues.excluded"), field: "exclude", venues: named(exclude) },
      { legend: say("venues.pick"), field: "compare", venues: named(tickedElsewhere) },
    ].filter(({ venues }) => venues.length > 0),
  };
}

const surveyOf = oncePer((listings: Listings) => {
  const all = [...listings.values()].map(({ facts }) => facts);
  const commonest = (valuesOf: (facts: VenueFacts) => string | string[] | undefined): string[] =>
    [...tally(all.flatMap((facts) => valuesOf(facts) ?? []))]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_OPTIONS)
      .map(([value]) => value);
  const filtered = new Set<string>(
    [SWITCHES, CHOICES, LIMITS].flatMap<string>(Object.values).concat("fee", "location"),
  );
  const options = Object.values(CHOICES).map((fact) => [fact, commonest((facts) => facts[fact])]);
  const currencies = commonest(({ fee }) => distinct(fee?.map(({ currency }) => currency) ?? []));
  return {
    known: new Set(all.flatMap(Object.keys).filter((fact) => filtered.has(fact))),
    optionsFor: Object.fromEntries(options) as Record<(typeof CHOICES)[keyof typeof CHOICES], string[]>,
    // Where every known fee is zero, any currency will do.
    currencies: currencies.length > 0 ? currencies : ["EUR"],
  };
});
