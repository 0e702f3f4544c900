import { publicId } from "../../corpus/identity/entity.js";
import type { Offered } from "../../policy/offer.js";
import { Question } from "../../recommenders/question.js";
import { isOutOfScope } from "../../recommenders/venues/scope.js";
import { familiarVenues, namesakeOf } from "../namesakes.js";
import { doubtful } from "../reasons.js";
import { field } from "../schema-parts.js";
import type { Answer, Result } from "../types.js";
import {
  coauthorsThere,
  ownWorksThere,
  referencesThere,
  statedScope,
  termsThatMattered,
  type Witness,
} from "../venue-evidence.js";
import type { Advice, Desk, Inquiry } from "./desk.js";

const BANDS = ["strong", "fair", "weak"] as const;
/** Where the choice is easy nearly every right answer gets a probability near one, and less must still count. */
const HIGHEST_BARS = { strong: 0.5, fair: 0.15 };
const NAMESAKES_SHOWN = 20;

export interface VenueFit {
  /** How well the venue suits the query, by the site's own past. Never a chance of acceptance. */
  fit?: (typeof BANDS)[number];
}

/** A venue that the author has published in. */
export interface FamiliarVenue {
  id: string;
  name: string;
  /** How many of the author's works appeared there, and the year of the latest. */
  works: number;
  latestYear?: number;
}

/** A person, with what tells them from others of the name. */
export interface Namesake {
  id: string;
  name: string;
  works: number;
  firstYear?: number;
  latestYear?: number;
  latestTitle?: string;
  /** The names of the three venues that they use most. */
  venues: string[];
}

export interface AuthorAnswer {
  /** For `author-venues`: the person answered for. */
  author?: Namesake;
  /** The others whom the query may mean. */
  namesakes?: Namesake[];
  /** The venues that the author has used, most used first. */
  familiar?: FamiliarVenue[];
}

const RESULT_SCHEMAS = {
  fit: {
    enum: BANDS,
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
    const witnesses = [statedScope, termsThatMattered, ownWorksThere, coauthorsThere, referencesThere];
    return {
      describe: await describer(inquiry, witnesses),
      conclude(answer) {
        const { results, reasonCode } = answer;
        if (results.length === 0 || reasonCode === "few-words") return answer;
        if (!inquiry.subject.text) return doubtedIfBlind(answer);
        if (!fitsNowhere(inquiry)) return answer;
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
    const { subject, site, offer, query } = inquiry;
    const [person, ...others] = subject.namesakes ?? [];
    const familiar = person ? familiarVenues(person, site.gate) : [];
    const used = new Set(familiar.map(({ id }) => id));
    const isNew = ({ entity }: Offered): boolean => !used.has(publicId(entity));
    const known = offer.entities.filter((venue) => !isNew(venue));
    return {
      admits: isNew,
      describe: await describer(inquiry, [statedScope, coauthorsThere], known),
      conclude(answer) {
        const hasTriedAll = answer.reasonCode === "none-eligible" && !query.filters && known.length > 0;
        return {
          ...(hasTriedAll
            ? doubtful("nothing-further")
            : subject.history?.length
              ? answer
              : doubtedIfBlind(answer)),
          author: person && namesakeOf(person, site.gate),
          namesakes: others.slice(0, NAMESAKES_SHOWN).map((other) => namesakeOf(other, site.gate)),
          familiar,
        };
      },
    };
  },
};

/** `passedOver` are the venues that are left out whatever the filters. */
async function describer(
  inquiry: Inquiry,
  kinds: ((inquiry: Inquiry) => Witness)[],
  passedOver: Offered[] = [],
): Promise<Advice["describe"]> {
  const { query, subject, loaded, question, offer } = inquiry;
  const witnesses = kinds.map((kind) => kind(inquiry));
  // References alone put so few venues forward that each would seem certain.
  const isCalibrated = loaded.method === "blend" && (subject.text ?? subject.authors?.length);
  const typical = isCalibrated ? loaded.assessment?.typical : undefined;
  // A filter hands the probability of what it removes to what is left, which fits no better for that.
  const unfiltered =
    typical && Object.keys(query.filters ?? {}).length > 0
      ? await loaded.model.score(
          question,
          offer.barred.concat(passedOver.flatMap(({ candidates }) => candidates)),
        )
      : undefined;
  return (venue, score) => ({
    fit:
      typical &&
      bandOf(unfiltered ? Math.max(...venue.candidates.map((at) => unfiltered[at]!)) : score, typical),
    evidence: witnesses.flatMap((witness) => witness(venue)),
  });
}

export function bandOf(probability: number, typical: { median: number; low: number }): VenueFit["fit"] {
  if (probability >= Math.min(typical.median, HIGHEST_BARS.strong)) return "strong";
  return probability >= Math.min(typical.low, HIGHEST_BARS.fair) ? "fair" : "weak";
}

function fitsNowhere({ query, loaded, question, offer }: Inquiry): boolean {
  // The bar was learned on the whole corpus, and a few sets of it would fall short.
  const whole = query.filters?.sets ? new Question(question.index, { text: question.given.text }) : question;
  if (question.isFamiliar || !isOutOfScope(loaded.model, whole)) return false;
  // A venue with only a scope has no works to be close to.
  const [closest] = question.nearest.indices;
  return closest === undefined || offer.works[closest] !== undefined;
}

/** Without evidence for any of them, the results are only the most active venues. */
function doubtedIfBlind(answer: Answer): Answer {
  const { results } = answer;
  if (results.length === 0 || results.some(({ evidence }) => evidence.length > 0)) return answer;
  return doubtful(
    "unknown-author",
    results.map((result): Result => ({ ...result, fit: undefined })),
  );
}
