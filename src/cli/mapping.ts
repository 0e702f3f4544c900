import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import { count } from "../common/words.js";
import type { FieldSurvey, Survey } from "../sources/oai/mapping/survey.js";
import { TARGETS, UNLABELLED } from "../sources/oai/mapping/targets.js";
import type { Source } from "../store/sources.js";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { withStore } from "./options.js";
import { clip, print, printLines, printTable, tell } from "./output.js";

export function mappingCommand(program: Command): void {
  const mapping = program.command("mapping").description("see and change what a source's fields are used as");
  const withSource = (
    name: string | undefined,
    work: (store: Store, source: Source) => Promise<void>,
  ): Promise<void> => withStore(mapping, async (store) => work(store, await sourceNamed(store, name)));

  mapping
    .command("show [source]", { isDefault: true })
    .description("fetch some records, and list their fields with samples and suggested matches")
    .option("--json", "print it as JSON")
    .action((name: string | undefined, { json }: { json?: boolean }) =>
      withSource(name, (store, source) => show(store, source, json)),
    );
  mapping
    .command("set <source> <field> <use>")
    .description("use a field as venue, advisors, abstract, ...; `mapping uses` lists them all")
    .action((name: string, field: string, use: string) =>
      withSource(name, (store, source) => set(store, source, field, use)),
    );
  mapping
    .command("confirm [source]")
    .description("accept the guess that the first contributor of a thesis is its advisor")
    .option("--all", "take every contributor of a thesis for an advisor")
    .action((name: string | undefined, { all }: { all?: boolean }) =>
      withSource(name, (store, source) =>
        set(store, source, UNLABELLED, all ? "thesisAdvisors" : "advisorThenCommittee"),
      ),
    );
  mapping
    .command("reset <source> [field]")
    .description("go back to the presets, for one field or for all")
    .action((name: string, field: string | undefined) =>
      withSource(name, (store, source) => reset(store, source, field)),
    );
  mapping
    .command("uses")
    .description("list what a field can be used as")
    .action(() => printTable([["Use", "Meaning"], ...Object.entries(TARGETS)]));
}

async function sourceNamed(store: Store, name: string | undefined): Promise<Source> {
  const { findSource, listSources } = await import("../store/sources.js");
  if (name !== undefined) return findSource(store, name);
  const [only, ...others] = await listSources(store);
  if (!only) throw new ScholarmatchError("There is no source yet; add one with `scholarmatch harvest URL`.");
  if (others.length > 0) {
    throw new ScholarmatchError(
      "There are several sources; name one by the number that `scholarmatch sources` shows.",
    );
  }
  return only;
}

async function show(store: Store, source: Source, json = false): Promise<void> {
  const { loadSettings } = await import("../settings/settings.js");
  const { surveyRecords } = await import("../sources/oai/mapping/survey.js");
  const { sampleRecords } = await import("../sources/oai/endpoint/sample.js");
  const { readChoices } = await import("../store/mappings.js");
  const records = await sampleRecords(source, await loadSettings(store));
  const survey = surveyRecords(records, source, await readChoices(store, source.id));
  if (json) return print(JSON.stringify({ source: source.id, format: source.prefix, ...survey }));

  await printLines([
    `Source ${source.id}, ${source.name}: ${count(survey.records, "record")} in ${source.prefix}`,
    "",
  ]);
  await printTable([["Field", "Records", "Used as", "Suggested", "Samples"], ...survey.fields.map(rowOf)]);
  await printLines(nextSteps(survey, source.id));
}

function rowOf(field: FieldSurvey): (string | number)[] {
  const use = field.chosen ? `${field.target} (chosen)` : field.target === "ignore" ? "-" : field.target;
  const samples = field.private ? "(private: never shown or stored)" : clip(field.samples.join(" | "));
  return [field.field, field.records, use, field.suggestion ?? "", samples];
}

function nextSteps({ fields, guessedRoles }: Survey, source: number): string[] {
  const example = fields.find(
    ({ field, suggestion }) => suggestion && field !== UNLABELLED && /^[\w.-]+$/.test(field),
  );
  const words = example ? `${example.field} ${example.suggestion!}` : "FIELD USE";
  const steps = ["", `To change a field's use: scholarmatch mapping set ${source} ${words}`];
  if (guessedRoles.length === 0) return steps;
  return [
    ...steps,
    "",
    "This feed does not say who advised a thesis. The guess, which is not used until you confirm it:",
    ...guessedRoles.flatMap(({ title, advisors, committee }) => [
      `  ${clip(title)}`,
      `    advisor: ${advisors.join("; ")}`,
      ...(committee.length > 0 ? [`    committee: ${committee.join("; ")}`] : []),
    ]),
    `If that is right: scholarmatch mapping confirm ${source}`,
    `If they are all advisors: scholarmatch mapping confirm ${source} --all`,
  ];
}

async function set(store: Store, source: Source, field: string, use: string): Promise<void> {
  const { chooseTarget } = await import("../sources/oai/mapping/choices.js");
  const target = await chooseTarget(store, source.id, field, use);
  const what = `Source ${source.id} now reads ${field} as ${target}: ${TARGETS[target]}.`;
  await print(await logCommand(store, "Sources", what));
  tellToHarvest();
}

async function reset(store: Store, source: Source, field: string | undefined): Promise<void> {
  const { resetChoices } = await import("../sources/oai/mapping/choices.js");
  const undone = await resetChoices(store, source.id, field);
  await print(
    await logCommand(store, "Sources", `Undid ${count(undone, "choice")} for source ${source.id}.`),
  );
  if (undone > 0) tellToHarvest();
}

function tellToHarvest(): void {
  tell("Run `scholarmatch harvest` to read the source's records again, then `scholarmatch train`.");
}
