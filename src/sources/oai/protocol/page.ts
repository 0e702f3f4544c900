import type { OaiRecord } from "../record.js";
import { childOf, textOf } from "../xml/elements.js";
import { BadPageError, isOaiError } from "./failures.js";
import { parseAnswer, recordsOf, type OaiResponse } from "./response.js";

/** A page of a list, downloaded but not yet parsed. */
export interface Download {
  url: string;
  verb: string;
  envelope: string;
  /** Its resumption token, as far as that can be told without parsing. */
  peeked?: string;
}

export interface Page {
  /** Missing if the list is empty or the page is unreadable. */
  response?: OaiResponse;
  /** Why the page is unreadable. The list goes on if its token could still be made out. */
  fault?: BadPageError;
  records: OaiRecord[];
  token?: string;
  /** What the server says the list holds in all; often wrong. */
  announced?: number;
}

export function readPage({ url, verb, envelope, peeked }: Download): Page {
  try {
    const response = parseAnswer(url, envelope, verb);
    const token = childOf(response.answer, "resumptionToken");
    return {
      response,
      records: recordsOf(response.answer),
      token: textOf(token) || undefined,
      announced: Number(/^\d{1,9}$/.exec(token?.attributes.completeListSize ?? "")?.[0]) || undefined,
    };
  } catch (error) {
    if (isOaiError(error, "noRecordsMatch") && !error.has("badResumptionToken")) return { records: [] };
    if (error instanceof BadPageError) return { fault: error, records: [], token: peeked };
    throw error;
  }
}
