import { MESSAGES } from "../translations/messages.js";
import type { Answer, ReasonCode, Result } from "./types.js";

/** Programs get the reason in English, and its code to translate it by. */
export function doubtful(reasonCode: ReasonCode, results: Result[] = []): Answer {
  return { results, confidence: "low", reason: MESSAGES.en[`reason.${reasonCode}`], reasonCode };
}
