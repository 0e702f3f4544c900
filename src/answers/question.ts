import { columnsByKey, type Offer } from "../policy/offer.js";
import { Question } from "../recommenders/question.js";
import type { LoadedModel } from "./models.js";
import type { Subject } from "./subject.js";
import type { Query } from "./types.js";

/** The subject in the terms of one model. Works that may not be shown play no part. */
export function questionOf(
  subject: Subject,
  { breadth }: Query,
  { index }: LoadedModel,
  offer: Offer,
): Question {
  const columns = (keys: number[] = []): number[] =>
    keys.flatMap((key) => columnsByKey(offer).get(key) ?? []);
  const [itself] = columns(subject.key === undefined ? [] : [subject.key]);
  return new Question(index.text, {
    text: subject.text,
    authors: subject.authors,
    references: columns(subject.references),
    history: columns(subject.history),
    itself,
    breadth,
    withheld: offer.withheldColumns,
  });
}
