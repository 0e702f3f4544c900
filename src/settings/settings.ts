import { readStoredSettings } from "../store/settings.js";
import type { Store } from "../store/store.js";
import { environmentVariable, manifest, SETTING_KEYS, type Settings } from "./manifest.js";
import { checkKey, checkValue, parseValue } from "./values.js";

/** In rising order of precedence: the default, the stored value, the environment, the host's `overrides`. */
export async function loadSettings(store: Store, overrides: Record<string, unknown> = {}): Promise<Settings> {
  const stored = await readStoredSettings(store);
  const settings: Record<string, unknown> = {};
  for (const key of SETTING_KEYS) {
    const variable = environmentVariable(key);
    const text = process.env[variable];
    settings[key] = text ? parseValue(key, text, variable) : (stored[key] ?? manifest.settings[key].default);
  }
  for (const [key, value] of Object.entries(overrides)) settings[key] = checkValue(checkKey(key), value);
  return settings as Settings;
}
