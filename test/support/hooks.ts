import fc from "fast-check";
import { stopPostgres } from "./postgres.js";
import { cleanUp } from "./scratch.js";

// The tests must never reach a database that the developer's own environment names.
delete process.env.DATABASE_URL;
delete process.env.SCHOLARMATCH_DATABASE_URL;

fc.configureGlobal({ seed: 20270102, numRuns: 60 });

after(async () => {
  await cleanUp();
  await stopPostgres();
});
