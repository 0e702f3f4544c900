#!/usr/bin/env node
import { codeOf, messageOf, ScholarmatchError } from "../common/errors.js";
import { tell } from "./output.js";
import { program } from "./program.js";

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on("error", (error) => {
  if (codeOf(error) === "EPIPE") process.exit(0);
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const explained = error instanceof ScholarmatchError || codeOf(error) !== undefined;
  if (explained) tell(messageOf(error));
  else console.error(error);
  process.exitCode = 1;
}
