import type { Command } from "commander";
import { declarationOf, environmentVariable, SETTING_KEYS } from "../settings/manifest.js";
import { logCommand } from "./change-log.js";
import { withStore } from "./options.js";
import { print, printTable, tell } from "./output.js";

export function settingsCommand(program: Command): void {
  const settings = program.command("settings").description("read and change settings");

  settings
    .command("get [key]", { isDefault: true })
    .description("print one setting as JSON, or all of them")
    .action((key: string | undefined) => get(settings, key));
  settings
    .command("set <key> <value>")
    .description("store a value, given as JSON or plain text")
    .action((key: string, value: string) => set(settings, key, value));
  settings
    .command("reset <key>")
    .description("go back to the default")
    .action((key: string) => set(settings, key, undefined));
}

async function get(command: Command, key: string | undefined): Promise<void> {
  const { loadSettings } = await import("../settings/settings.js");
  const { checkKey } = await import("../settings/values.js");
  const values = await withStore(command, loadSettings);
  if (key) await print(JSON.stringify(values[checkKey(key)]));
  else
    await printTable([
      ["Setting", "Value"],
      ...SETTING_KEYS.map((each) => [
        each,
        declarationOf(each).writeOnly && values[each] ? "(secret)" : JSON.stringify(values[each]),
      ]),
    ]);
}

async function set(command: Command, name: string, text: string | undefined): Promise<void> {
  const { checkKey, describeChange, parseValue } = await import("../settings/values.js");
  const { storeSetting } = await import("../store/settings.js");
  const key = checkKey(name);
  const value = text === undefined ? undefined : parseValue(key, text);
  await withStore(command, async (store) => {
    await storeSetting(store, key, value);
    await logCommand(store, "Settings", describeChange(key, value));
    const { idleExclusions } = await import("../policy/idle-exclusions.js");
    for (const item of await idleExclusions(store, key, value))
      tell(`Stored, but no work matches "${item}" so far.`);
  });
  const variable = environmentVariable(key);
  if (process.env[variable]) tell(`Stored, but ${variable} overrides it wherever that variable is set.`);
}
