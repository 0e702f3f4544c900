import type { RequestHandler } from "express";
import { LONGEST_NAME, publicId, type Entity } from "../../corpus/identity/entity.js";
import { peopleIndexOf } from "../../policy/people-index.js";
import { fieldText, formOf } from "../fields.js";
import { securePage } from "../secure-page.js";
import { readForm, type Frame } from "./frame.js";
import { wordingFor, type Wording } from "./language.js";

const NAMES_OFFERED = 8;

interface Completion {
  admits: (person: Entity) => boolean;
  /** A line that tells the person from namesakes. */
  describe: (person: Entity, wording: Wording) => string;
}

/** Answers the partial `combobox`. */
export function completeNames(frame: Frame, { admits, describe }: Completion): RequestHandler[] {
  const complete: RequestHandler = (request, response) => {
    const wording = wordingFor(request);
    const text = fieldText(formOf(request).text).slice(0, LONGEST_NAME);
    const options = peopleIndexOf(frame.service.site.gate)
      .complete(text, NAMES_OFFERED, admits)
      .map((person) => ({ id: publicId(person), name: person.name, detail: describe(person, wording) }));
    const status = wording.say(options.length > 0 ? "completion.found" : "completion.none", {
      count: options.length,
    });
    response.set("Cache-Control", "no-store").json({ options, status });
  };
  return [securePage, frame.rateLimit, readForm, complete];
}
