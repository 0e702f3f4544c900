import type { Response } from "express";
import { TooManyAttemptsError } from "../../accounts/throttle.js";
import { ScholarmatchError } from "../../common/errors.js";

/** For a form that is shown again with what was typed: sets the status, and gives the sentence. Faults are thrown on. */
export function refusalOf(error: unknown, response: Response): string {
  if (!(error instanceof ScholarmatchError)) throw error;
  response.status(error instanceof TooManyAttemptsError ? 429 : 400);
  return error.message;
}
