// Lists every record of a repository with the oai-pmh package, and prints how many there were.
// It is bundled first, because the package's own loader fails on current Node.
import { argv, stdout } from "node:process";
import { OaiPmh } from "oai-pmh/src/index.js";

async function list() {
  let records = 0;
  for await (const record of new OaiPmh(argv[2]).listRecords({ metadataPrefix: "dim" }))
    if (record) records++;
  stdout.write(`${records}\n`);
}
list();
