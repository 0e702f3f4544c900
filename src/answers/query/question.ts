import type { WorkIndex } from "../../bundles/work-index.js";
import { columnsOf, type Offer } from "../../policy/offer.js";
import { Question, type Interpreter } from "../../recommenders/question.js";
import type { Encoder } from "../../text/encoder/encoder.js";
import { encoderTexts } from "../../text/encoder/texts.js";
import type { LoadedModel } from "../serving/models.js";
import type { Query } from "../types.js";
import type { Subject } from "./subject.js";

/** The subject in the terms of one model. Works that may not be shown play no part. */
export function questionOf(
  subject: Subject,
  { breadth }: Query,
  { index }: LoadedModel,
  offer: Offer,
  encoder?: Encoder,
): Question {
  const [itself] = columnsOf(offer, subject.key === undefined ? [] : [subject.key]);
  const given = {
    text: subject.text,
    authors: subject.authors,
    references: columnsOf(offer, subject.references),
    history: columnsOf(offer, subject.history),
    itself,
    breadth,
    withheld: offer.withheldColumns,
  };
  return new Question(index.text, given, interpreterOf(index, encoder));
}

/** One encoder's embeddings mean nothing to another. */
function interpreterOf({ space }: WorkIndex, encoder?: Encoder): Interpreter | undefined {
  if (!space || encoder?.fingerprint !== space.saved.encoder.fingerprint) return undefined;
  return {
    space,
    embed: (text) =>
      encoder.embed(encoderTexts(text)).then(
        ([embedding]) => embedding,
        // As when it was turned off a moment ago.
        () => undefined,
      ),
  };
}
