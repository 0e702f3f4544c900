// Lists every record of a repository with the oai-pmh package, and prints how many there were.
import { createRequire } from "node:module";
import { argv, stdout } from "node:process";

const { OaiPmh } = createRequire(import.meta.url)("oai-pmh");
let records = 0;
for await (const record of new OaiPmh(argv[2]).listRecords({ metadataPrefix: "dim" })) if (record) records++;
stdout.write(`${records}\n`);
