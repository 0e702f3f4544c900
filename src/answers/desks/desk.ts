import type { Offer, Offered } from "../../policy/offer.js";
import type { Question } from "../../recommenders/question.js";
import type { Subject } from "../query/subject.js";
import type { LoadedModel } from "../serving/models.js";
import type { Site } from "../serving/site.js";
import type { Answer, Query, Result } from "../types.js";

/** One query on its way to an answer. */
export interface Inquiry {
  query: Query;
  site: Site;
  loaded: LoadedModel;
  offer: Offer;
  subject: Subject;
  question: Question;
}

/** Asked of every candidate before the best are taken. The same function is not asked again for the same offer. */
export type Test = (offered: Offered) => boolean;

/** What a desk does for one inquiry. Evidence in a description is added to the result's own. */
export interface Advice {
  admits?: Test | Test[];
  describe?: (offered: Offered, score: number) => Partial<Result>;
  describeWorks?: (columns: number[]) => Partial<Result>[];
  conclude?: (answer: Answer) => Promise<Answer> | Answer;
}

/** What one audience needs beyond a ranking: its filters, its facts and its evidence. */
export interface Desk {
  /** JSON Schemas by field, which check queries and describe both queries and answers in the OpenAPI document. */
  schemas: Partial<Record<"query" | "filters" | "result" | "answer", Record<string, object>>>;
  advise(inquiry: Inquiry): Promise<Advice> | Advice;
}
