import type { Request, Response } from "express";
import { ScholarmatchError } from "../../../../common/errors.js";
import {
  declarationOf,
  environmentVariable,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
} from "../../../../settings/manifest.js";
import { checkValue, parseValue } from "../../../../settings/values.js";
import { storeSetting } from "../../../../store/settings.js";
import { change } from "../../../../store/store.js";
import { field, fields } from "../../forms.js";
import { visitOf } from "../../visit.js";

export type Values = Partial<Record<SettingKey, unknown>>;

/** What outranks the stored value, if anything does. */
export function fixerOf(response: Response, key: SettingKey): string | undefined {
  if (key in visitOf(response).hostSettings) return "the application that Scholarmatch runs in";
  const variable = environmentVariable(key);
  return process.env[variable] ? `the environment variable ${variable}` : undefined;
}

/** A value as its field holds it. A secret is never sent back. */
export function textOf(key: SettingKey, value: Settings[SettingKey]): string {
  return declarationOf(key).writeOnly ? "" : [value].flat().join("\n");
}

/** The values that a form would change, and why others cannot be taken. A field that was not sent changes nothing. */
export function readChanges(
  request: Request,
  settings: Settings,
): { changes: Values; faults: Map<SettingKey, string> } {
  const changes: Values = {};
  const faults = new Map<SettingKey, string>();
  for (const key of SETTING_KEYS.filter((each) => fields(request, each).length > 0)) {
    try {
      const value = valueOf(request, key, settings);
      if (JSON.stringify(value) !== JSON.stringify(settings[key])) changes[key] = value;
    } catch (error) {
      if (!(error instanceof ScholarmatchError)) throw error;
      faults.set(key, error.message);
    }
  }
  return { changes, faults };
}

/** Stores all of the values or none. One that is the default is not kept, so it follows a later release's. */
export async function changeSettings(response: Response, values: Values): Promise<void> {
  const { site } = visitOf(response);
  await change(site.store, async (transaction) => {
    for (const key of SETTING_KEYS.filter((each) => each in values)) {
      const fixer = fixerOf(response, key);
      if (fixer) throw new ScholarmatchError(`${key} is fixed by ${fixer}; change it there.`);
      const isDefault = JSON.stringify(values[key]) === JSON.stringify(declarationOf(key).default);
      await storeSetting(transaction, key, isDefault ? undefined : checkValue(key, values[key]));
    }
  });
  await site.refresh();
}

function valueOf(request: Request, key: SettingKey, settings: Settings): unknown {
  const { type, writeOnly, default: usual } = declarationOf(key);
  const text = field(request, key);
  if (writeOnly && text === "") return fields(request, "clear").includes(key) ? usual : settings[key];
  if (text === "") return usual;
  if (type === "string") return checkValue(key, text);
  if (type !== "array") return parseValue(key, text);
  // An address has no comma in it, but a title or an identifier may.
  const lines = text.split(declarationOf(key).items?.format ? /[\s,;]+/ : /\n/).map((line) => line.trim());
  return checkValue(key, lines.filter(Boolean));
}
