import { facetsOf } from "../../../answers/desks/supervisors.js";
import type { SupervisorFilters } from "../../../answers/details/supervisors.js";
import { currentOffer } from "../../../answers/serving/offers.js";
import type { Service } from "../../../answers/serving/service.js";
import { LEVELS } from "../../../corpus/degrees.js";
import { rosterOf } from "../../../office/current-roster.js";
import { FACETS } from "../../../office/facets.js";
import { fieldText, type Form } from "../../fields.js";
import { languageName, type Wording } from "../language.js";

/** Beyond this many, a filter is typed rather than chosen. */
const MOST_CHOICES = 300;
const FIELDS = ["degree", ...FACETS] as const;

export function filtersOf(form: Form): SupervisorFilters {
  const filters: SupervisorFilters = form.available ? { availability: ["available"] } : {};
  for (const name of FIELDS) filters[name] = fieldText(form[name]) || undefined;
  return filters;
}

/** The filters that can make a difference on this site, holding what the visitor chose. */
export function filterFields({ site, models }: Service, form: Form, wording: Wording): object | undefined {
  const model = models.inService("supervisors", site.settings);
  if (!model) return undefined;
  const facets = facetsOf(currentOffer(site, model), site);
  const { say } = wording;

  const choicesFor = (name: (typeof FIELDS)[number]): { value: string; label: string }[] =>
    name === "degree"
      ? LEVELS.map((level) => ({ value: level, label: say(`supervisors.level.${level}`) }))
      : facets
          .choices(name)
          .map((value) => ({ value, label: name === "language" ? languageName(value, wording) : value }));

  const fields = FIELDS.flatMap((name) => {
    const value = fieldText(form[name]);
    const choices = choicesFor(name);
    if (choices.length < 2) return [];
    const options =
      choices.length > MOST_CHOICES
        ? undefined
        : choices.map((each) => ({ ...each, isChosen: each.value === value }));
    return { name, label: say(`supervisors.filter.${name}`), value, options };
  });
  return {
    fields,
    offersAvailable: rosterOf(site.gate).isComplete,
    onlyAvailable: Boolean(form.available),
    isSet: Boolean(form.available) || fields.some(({ value }) => value),
  };
}
