import { facetsOf } from "../../answers/desks/supervisors.js";
import { currentOffer } from "../../answers/serving/offers.js";
import type { Service } from "../../answers/serving/service.js";
import type { WarmingStep } from "../../answers/serving/warmer.js";
import { FACETS } from "../../office/facets.js";
import { venueDirectoryOf } from "../../venues/directory.js";
import { yearsByVenue } from "../../venues/records.js";
import { currentSurvey } from "./communities/survey.js";

/** All that the pages work out from the whole corpus, so that no visitor waits for it. */
export function warmingSteps(service: Service): WarmingStep[] {
  const { site, models } = service;
  const filters = FACETS.map((facet) => () => {
    const model = models.inService("supervisors", site.settings);
    return model && facetsOf(currentOffer(site, model), site).choices(facet);
  });
  return [
    ...filters,
    () => yearsByVenue(site.gate),
    async () => (await venueDirectoryOf(site)).search(""),
    () => currentSurvey(service),
  ];
}
