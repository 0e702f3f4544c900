import type { Command } from "commander";
import type { BundledModel } from "../bundles/bundles.js";
import { count } from "../common/words.js";
import type { Readiness } from "../sources/readiness.js";
import type { countIdentities } from "../store/identity/entities.js";
import type { Alert } from "../store/jobs/alerts.js";
import type { Store } from "../store/store.js";
import { dataFolder, withWholeCorpus } from "./options.js";
import { minuteOf, print, printLines, printTable } from "./output.js";

interface Status extends Awaited<ReturnType<typeof countIdentities>> {
  works: number;
  sources: Readiness[];
  models: BundledModel[];
  bundle?: number;
  alerts: Alert[];
}

export function statusCommand(program: Command): void {
  program
    .command("status")
    .description("show what is stored and trained, what each source allows, and what to change for the rest")
    .option("--json", "print it as JSON")
    .action(async ({ json }: { json?: boolean }, command: Command) => {
      const status = await withWholeCorpus(command, (store) => readStatus(store, dataFolder(command)));
      await (json ? print(JSON.stringify(status)) : show(status));
    });
}

async function readStatus(store: Store, folder: string): Promise<Status> {
  const { Bundles } = await import("../bundles/bundles.js");
  const { assessReadiness } = await import("../sources/readiness.js");
  const { countIdentities } = await import("../store/identity/entities.js");
  const { settleIdentity } = await import("../corpus/identity/settle.js");
  const { listAlerts } = await import("../store/jobs/alerts.js");
  await settleIdentity(store);
  const sources = await assessReadiness(store);
  const bundle = await new Bundles(store, folder).inService();
  return {
    works: sources.reduce((sum, { works }) => sum + works, 0),
    ...(await countIdentities(store)),
    sources,
    models: bundle?.models ?? [],
    bundle: bundle?.id,
    alerts: await listAlerts(store),
  };
}

async function show(status: Status): Promise<void> {
  const { works, duplicates, people, venues, doubtfulPairs, sources } = status;
  const copies = duplicates > 0 ? ` (${count(duplicates, "duplicate")})` : "";
  await print(
    `${count(works, "work")}${copies}, ${count(people, "person", "people")}, ${count(venues, "venue")}`,
  );
  if (doubtfulPairs > 0) {
    await print(`${count(doubtfulPairs, "doubtful pair")} of names; see \`scholarmatch people review\`.`);
  }
  if (sources.length === 0) {
    await print("Start with `scholarmatch harvest URL` or `scholarmatch import FILE`.");
  }
  for (const readiness of sources) {
    const lines = describe(readiness).map((line, at) => (at === 0 ? line : `  ${line}`));
    await printLines(["", ...lines]);
  }
  if (works > 0 || status.bundle) await showModels(status);
  for (const { raisedAt, message } of status.alerts) {
    await printLines(["", `Since ${moment(raisedAt)}: ${message}`]);
  }
}

function describe({ source, shares, features, ...coverage }: Readiness): string[] {
  const kinds = [
    count(coverage.works, "work"),
    coverage.theses > 0 && count(coverage.theses, "thesis", "theses"),
    coverage.frontMatter > 0 && `${coverage.frontMatter.toLocaleString("en")} front matter`,
    coverage.embargoed > 0 && `${coverage.embargoed.toLocaleString("en")} under embargo`,
  ];
  const fields = Object.entries(shares).map(([field, share]) => `${field} ${percent(share)}`);
  return [
    ...(source ? describeSource(source) : ["Imported files"]),
    kinds.filter(Boolean).join(", "),
    `Records with ${fields.join(", ")}`,
    ...features.map(({ name, enabled, advice = "" }) =>
      `${name.padEnd(13)}${enabled ? "ready" : "off  "}  ${advice}`.trimEnd(),
    ),
  ];
}

function describeSource(source: NonNullable<Readiness["source"]>): string[] {
  const { id, name, url, set, platform, prefix, lastHarvest, lastError } = source;
  const details = [platform !== "other" && platform, prefix, set && `set ${set}`].filter(Boolean);
  return [
    `Source ${id}: ${name}`,
    `${url} (${details.join(", ")})`,
    lastHarvest ? `Last harvested ${moment(lastHarvest)}` : "Not yet harvested to the end",
    ...(lastError ? [`The latest harvest is incomplete: ${lastError}`] : []),
  ];
}

async function showModels({ bundle, models }: Status): Promise<void> {
  if (bundle === undefined) return print("\nNo model is trained yet; run `scholarmatch train`.");
  await print(`\nModels in bundle ${bundle}`);
  await printTable([
    ["  Task", "Method", "Candidates", "Works", "Trained"],
    ...models.map(({ task, method, candidates, works, trained }) => [
      `  ${task}`,
      method,
      candidates.toLocaleString("en"),
      works.toLocaleString("en"),
      moment(trained),
    ]),
  ]);
}

/** Only none is 0%, and only all is 100%. */
function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return `${Math.min(Math.round(100 * share), share < 1 ? 99 : 100)}%`;
}

function moment(time: string): string {
  return `${minuteOf(time)} UTC`;
}
