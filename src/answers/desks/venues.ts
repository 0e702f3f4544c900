import { QueryError } from "../../common/errors.js";
import { field } from "../../common/json-schema.js";
import { OPEN_ACCESS, statesScope, STATUSES, type FactName, type VenueFacts } from "../../venues/facts.js";
import { factsRule, FILTER_SCHEMAS } from "../../venues/filters.js";
import { hasStopped } from "../../venues/records.js";
import type { Desk } from "./desk.js";

const NO_FACTS: VenueFacts = {};

const texts = (description?: string): object => ({ ...field("array", description), items: field("string") });
const objects = (description: string, properties: object): object => ({
  ...field("array", description),
  items: { type: "object", properties },
});

const FACT_SCHEMAS: Record<FactName, object> = {
  scope: field("string"),
  keywords: texts(),
  issn: texts(),
  publisher: field("string"),
  location: field("string"),
  languages: texts("Those accepted for manuscripts."),
  url: field("string"),
  submissionUrl: field("string"),
  openAccess: { enum: OPEN_ACCESS },
  fee: objects("The charge for an article, in each currency that it is quoted in.", {
    amount: field("number"),
    currency: field("string"),
  }),
  otherFees: field("boolean", "Whether there are further charges, such as for submission or pages."),
  agreement: field("string", "The institution's agreement that covers the fee."),
  licences: texts(),
  indexes: texts(),
  impactFactor: field("number"),
  ranking: field("string"),
  h5: field("integer"),
  weeksToDecision: field("number"),
  weeksToPublication: field("number"),
  deadlines: objects("Earliest first, past ones included.", { day: field("string"), label: field("string") }),
  status: { enum: STATUSES },
};

/** The catalogue's facts and the filters on them. Venues that have stopped publishing are never offered. */
export const venueDesk: Desk = {
  schemas: {
    filters: FILTER_SCHEMAS,
    result: {
      facts: {
        ...field("object", "From the venue catalogue. A fact that is absent is unknown."),
        properties: FACT_SCHEMAS,
      },
    },
  },
  async advise({ query: { filters = {} }, site }) {
    if (filters.maxFee?.amount && !filters.maxFee.currency)
      throw new QueryError('"filters.maxFee" needs a currency, such as "EUR".');
    const listings = await site.listings();
    const { gate } = site;
    const passes = factsRule(filters, gate.today);
    return {
      admits({ entity: { id }, hasWorks }) {
        const facts = listings.get(id)?.facts ?? NO_FACTS;
        // Until the next training, a model still knows a venue whose only claim was a scope since removed.
        return (hasWorks || statesScope(facts)) && !hasStopped(id, facts, gate) && passes(facts);
      },
      describe({ entity }) {
        const facts = listings.get(entity.id)?.facts;
        return facts ? { url: facts.url, facts: structuredClone(facts) } : {};
      },
    };
  },
};
