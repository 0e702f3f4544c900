import { field } from "../../common/json-schema.js";
import { publicId } from "../../corpus/identity/entity.js";
import { denseOf } from "../../math/scores.js";
import type { Offered } from "../../policy/offer.js";
import { Question } from "../../recommenders/question.js";
import { isOutOfScope } from "../../recommenders/venues/scope.js";
import type { VenueFit } from "../details/venue-fit.js";
import {
  CLOSE_TO_A_SCOPE,
  coauthorsThere,
  ownWorksThere,
  referencesThere,
  statedScope,
  termsThatMattered,
  type Witness,
} from "../evidence/venues.js";
import { familiarVenues, namesakeOf } from "../namesakes.js";
import { doubtful } from "../reasons.js";
import { currentOffer } from "../serving/offers.js";
import type { Answer, Result } from "../types.js";
import type { Advice, Desk, Inquiry } from "./desk.js";

/** Where the choice is easy nearly every right answer gets a probability near one, and less must still count. */
const HIGHEST_BARS = { strong: 0.5, fair: 0.15 };
const NAMESAKES_SHOWN = 20;

const RESULT_SCHEMAS = {
  fit: {
    enum: ["strong", "fair", "weak"],
    description:
      "How well a venue suits the query, beside how well the site's recent works suited the venues that published them. Never a chance of acceptance. Only from `blend`, on a site with enough works to calibrate it.",
  },
};

const COUNTED = {
  id: field("string"),
  name: field("string"),
  works: field("integer"),
  latestYear: field("integer"),
};

const NAMESAKE_SCHEMA = {
  type: "object",
  properties: {
    ...COUNTED,
    firstYear: field("integer"),
    latestTitle: field("string"),
    venues: { ...field("array", "The three that they use most."), items: field("string") },
  },
};

export const manuscriptDesk: Desk = {
  schemas: { result: RESULT_SCHEMAS },
  async advise(inquiry) {
    const whole = overAllSets(inquiry);
    const witnesses = [statedScope, termsThatMattered, ownWorksThere, coauthorsThere, referencesThere];
    return {
      describe: describer(
        await graderOf(whole),
        witnesses.map((witness) => witness(inquiry)),
      ),
      conclude(answer) {
        const { results, reasonCode } = answer;
        const { text, history } = inquiry.subject;
        if (results.length === 0) return answer;
        if (reasonCode === "few-words") return { ...answer, results: ungraded(results) };
        if (history)
          return hasEvidence(results)
            ? doubtful("only-references", ungraded(results))
            : doubtful("nothing-further");
        if (!text) return doubtedIfBlind(answer);
        if (!fitsNowhere(whole, inquiry.question))
          return reasonCode === "mostly-unknown-words" ? { ...answer, results: ungraded(results) } : answer;
        return doubtful(
          "no-good-fit",
          results.map((result) => ({ ...result, fit: "weak" })),
        );
      },
    };
  },
};

export const authorDesk: Desk = {
  schemas: {
    result: RESULT_SCHEMAS,
    answer: {
      author: { ...NAMESAKE_SCHEMA, description: "For `author-venues`: the person answered for." },
      namesakes: {
        ...field("array", "The others whom `author` may mean, up to 20. Ask again with the id of one."),
        items: NAMESAKE_SCHEMA,
      },
      familiar: {
        ...field("array", "The venues that the author has used, most used first. They are never results."),
        items: { type: "object", properties: COUNTED },
      },
    },
  },
  async advise(inquiry) {
    const { subject, site, query } = inquiry;
    const [person, ...others] = subject.namesakes ?? [];
    const familiar = person ? familiarVenues(person, site.gate) : [];
    const used = new Set(familiar.map(({ id }) => id));
    const isNew = ({ entity }: Offered): boolean => !used.has(publicId(entity));
    const grade = await graderOf(overAllSets(inquiry), isNew);
    return {
      admits: used.size > 0 ? isNew : undefined,
      describe: describer(grade, [statedScope(inquiry), coauthorsThere(inquiry)]),
      conclude(answer) {
        const hasTriedAll = answer.reasonCode === "none-eligible" && !query.filters && used.size > 0;
        return {
          ...(hasTriedAll ? doubtful("nothing-further") : doubtedIfBlind(answer, subject.history)),
          author: person && namesakeOf(person, site.gate),
          namesakes: others.slice(0, NAMESAKES_SHOWN).map((other) => namesakeOf(other, site.gate)),
          familiar,
        };
      },
    };
  },
};

type Grader = (venue: Offered, score: number) => VenueFit["fit"];

function describer(grade: Grader, witnesses: Witness[]): Advice["describe"] {
  return (venue, score) => ({
    fit: grade(venue, score),
    evidence: witnesses.flatMap((witness) => witness(venue)),
  });
}

/** Bands and scope are calibrated on the whole corpus, so they are judged on it too. */
function overAllSets(inquiry: Inquiry): Inquiry {
  const { query, site, loaded, question } = inquiry;
  if (!query.filters?.sets) return inquiry;
  const offer = currentOffer(site, loaded);
  const given = { ...question.given, withheld: offer.withheldColumns };
  return { ...inquiry, offer, question: new Question(question.index, given) };
}

/** `competes` tells the venues that the query would be choosing among without its filters. */
async function graderOf(
  { query, subject, loaded, question, offer }: Inquiry,
  competes: (venue: Offered) => boolean = () => true,
): Promise<Grader> {
  const typical = loaded.method === "blend" ? loaded.assessment?.typical : undefined;
  // References alone put so few venues forward that each would seem certain.
  if (!typical || !(subject.text ?? subject.authors?.length)) return () => undefined;
  if (Object.keys(query.filters ?? {}).length === 0) return (venue, score) => bandOf(venue, score, typical);

  // A filter hands the probability of what it removes to what is left, which fits no better for that.
  const out = offer.entities.flatMap((venue) => (competes(venue) ? [] : venue.candidates));
  const scores = await loaded.model.score(question, offer.barred.concat(out));
  const unfiltered = scores && denseOf(scores);
  return (venue) => bandOf(venue, Math.max(...venue.candidates.map((at) => unfiltered?.[at] ?? 0)), typical);
}

/** The bands are calibrated on papers, so a venue known only by its scope is at best a fair fit. */
function bandOf(
  { hasWorks }: Offered,
  probability: number,
  typical: { median: number; low: number },
): VenueFit["fit"] {
  if (hasWorks && probability >= Math.min(typical.median, HIGHEST_BARS.strong)) return "strong";
  return probability >= Math.min(typical.low, HIGHEST_BARS.fair) ? "fair" : "weak";
}

/** `asked` is the question that was scored, and so the one that an encoder has read. */
function fitsNowhere({ loaded, question, offer }: Inquiry, asked: Question): boolean {
  if (asked.isFamiliar || !isOutOfScope(loaded.model, question)) return false;
  // A venue with only a scope has no works to be close to.
  const {
    indices: [closest = -1],
    values: [cosine = 0],
  } = question.nearest;
  return offer.works[closest] !== undefined || cosine * question.reading.knownShare < CLOSE_TO_A_SCOPE;
}

/** With no work of the asker's and no evidence, the results are only the most active venues. */
function doubtedIfBlind(answer: Answer, history: number[] = []): Answer {
  const { results } = answer;
  if (results.length === 0 || history.length > 0 || hasEvidence(results)) return answer;
  return doubtful("unknown-author", ungraded(results));
}

function hasEvidence(results: Result[]): boolean {
  return results.some(({ evidence }) => evidence.length > 0);
}

function ungraded(results: Result[]): Result[] {
  return results.map((result) => ({ ...result, fit: undefined }));
}
