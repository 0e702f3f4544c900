import assert from "node:assert/strict";
import { generateUniversity } from "../../src/demo/university.js";
import { cli, fromLines, toLines } from "../support/cli.js";
import { scratchFile, scratchFolder } from "../support/scratch.js";

/** Trains on the university. The function it gives tells, for each query, the departments of the top three results. */
export async function trainUniversity() {
  const { works } = generateUniversity("http://127.0.0.1");
  const data = scratchFolder();
  const run = async (...args) => {
    const { status, stdout, stderr } = await cli([...args, "--data", data]);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  await run("import", scratchFile("works.jsonl", toLines(works)));
  await run("train");

  const departmentOf = new Map(
    works.flatMap(({ venue, advisors = [venue], department }) => advisors.map((name) => [name, department])),
  );
  return async (task, queries) => {
    const batch = scratchFile("queries.jsonl", toLines(queries));
    return fromLines(await run("recommend", task, "--batch", batch, "--limit", "3")).map(({ results }) =>
      results.map(({ name, aliases }) =>
        [name, ...aliases].map((form) => departmentOf.get(form)).find(Boolean),
      ),
    );
  };
}
