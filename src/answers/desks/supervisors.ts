import { getOrAdd, oncePer } from "../../common/collections.js";
import { QueryError } from "../../common/errors.js";
import { field, text } from "../../common/json-schema.js";
import { oneOf } from "../../common/words.js";
import { levelOf, LEVELS } from "../../corpus/degrees.js";
import { publicId } from "../../corpus/identity/entity.js";
import { rosterOf } from "../../office/current-roster.js";
import { detailsOf, latestFirst } from "../../office/details.js";
import { FACETS, Facets, thesesOf } from "../../office/facets.js";
import { AVAILABILITIES, availabilityOf, SUPERVISING_ROLES } from "../../office/roster.js";
import { topicsOf } from "../../office/topics.js";
import type { Offer, Offered } from "../../policy/offer.js";
import type { SupervisorDetails } from "../details/supervisors.js";
import { rounded } from "../results.js";
import type { Site } from "../serving/site.js";
import type { Answer, Evidence } from "../types.js";
import type { Desk, Inquiry, Test } from "./desk.js";

const TESTS_KEPT = 32;
const BY_WORDS = "In any case, with or without accents. Part of a name will do if nobody has just that.";

const schemas: Desk["schemas"] = {
  filters: {
    institution: text(500, BY_WORDS),
    place: text(500, BY_WORDS),
    department: text(500, BY_WORDS),
    language: text(35, "A code, such as `pt`, of a language in which they supervise."),
    degree: text(200, "The degree sought: `bachelor`, `master`, `doctoral`, or a name such as `PhD`."),
    availability: { type: "array", minItems: 1, maxItems: 3, items: { enum: AVAILABILITIES } },
  },
  result: {
    availability: { enum: AVAILABILITIES, description: "Only the roster makes anyone `available`." },
    role: { enum: SUPERVISING_ROLES, description: "Given for those on the roster." },
    department: field("string"),
    institution: field("string"),
    place: field("string"),
    degrees: { type: "array", items: { enum: LEVELS }, description: "The levels of the theses supervised." },
    topics: { type: "array", items: field("string"), description: "Drawn from their latest theses." },
    interests: field("string", "As the roster states them."),
    supervisedSimilar: field("boolean", "False if the similar works are ones that they wrote or examined."),
    firstYear: field("integer", "The year of the first thesis supervised."),
    inactive: field("boolean", "Their latest thesis is old, and the roster does not vouch for them."),
    contact: field("string", "The graduate office, as a link. A supervisor's `url` is their staff page."),
  },
};

/** An offer lasts only as long as its gate, and so as the roster and settings of that time. */
const facetsByOffer = new WeakMap<Offer, Facets>();
const detailsByPerson = new WeakMap<Offered, SupervisorDetails>();
const topicsByPerson = new WeakMap<Offered, string[]>();

export function facetsOf(offer: Offer, { gate, settings }: Site): Facets {
  return getOrAdd(facetsByOffer, offer, () => new Facets(offer, rosterOf(gate), settings));
}

export const supervisorDesk: Desk = {
  schemas,
  advise(inquiry) {
    const shown = new Map<string, Offered>();
    return {
      admits: testsFor(inquiry),
      describe(offered) {
        shown.set(publicId(offered.entity), offered);
        const details = detailsFor(offered, inquiry);
        const { similarities } = inquiry.question;
        const supervisedSimilar = offered.columns.some((column) => similarities[column]! > 0);
        return {
          ...details,
          degrees: details.degrees?.slice(),
          supervisedSimilar,
          evidence: statedBy(offered, details.interests, inquiry),
        };
      },
      conclude: (answer) => withTopics(answer, shown, inquiry),
    };
  },
};

function detailsFor(offered: Offered, { offer, site }: Inquiry): SupervisorDetails {
  return getOrAdd(detailsByPerson, offered, () =>
    detailsOf(offered.entity.id, latestFirst(thesesOf(offered, offer)), site.gate, site.settings),
  );
}

const testsByFilter = oncePer<Offer, Map<string, Test>>(() => new Map());

/** A new test takes a pass over everyone, so a filter that was used lately gets the same test again. */
function testsFor({ query: { filters = {} }, offer, site }: Inquiry): Test[] {
  const facets = facetsOf(offer, site);
  const kept = testsByFilter(offer);
  if (kept.size > TESTS_KEPT) kept.clear();
  const tests = [facets.isOffered];
  const add = (filter: string, make: () => Test): unknown => tests.push(getOrAdd(kept, filter, make));

  for (const facet of FACETS) {
    const value = filters[facet];
    if (value?.trim()) add(`${facet} ${value}`, () => isAmong(facets.having(facet, value)));
  }
  const { degree, availability } = filters;
  if (degree?.trim()) {
    const level = levelOf(degree);
    if (!level)
      throw new QueryError(`filters.degree must be ${oneOf(LEVELS)}, or the name of such a degree.`);
    add(`degree ${level}`, () => (offered) => facets.maySupervise(offered, level));
  }
  if (availability) add(`availability ${availability.join()}`, () => isAvailable([...availability], site));
  return tests;
}

function isAmong(people: Set<Offered>): Test {
  return (offered) => people.has(offered);
}

function isAvailable(wanted: string[], { gate }: Site): Test {
  const { entries } = rosterOf(gate);
  return ({ entity }) => wanted.includes(availabilityOf(entries.get(entity.id), gate.today));
}

function statedBy({ statement }: Offered, interests: string | undefined, { question }: Inquiry): Evidence[] {
  const similarity = statement === undefined ? 0 : question.similarities[statement]!;
  return interests && similarity > 0
    ? [{ kind: "statement", name: interests, score: rounded(similarity) }]
    : [];
}

async function withTopics(answer: Answer, shown: Map<string, Offered>, inquiry: Inquiry): Promise<Answer> {
  const { site, offer, loaded } = inquiry;
  const unread = [...shown.values()].filter((offered) => !topicsByPerson.has(offered));
  const lists = unread.map((offered) => latestFirst(thesesOf(offered, offer)));
  const topics = await topicsOf(lists, site.store, loaded.index.text);
  unread.forEach((offered, at) => topicsByPerson.set(offered, topics[at]!));
  for (const result of answer.results) result.topics = topicsByPerson.get(shown.get(result.id)!)!.slice();
  return answer;
}
