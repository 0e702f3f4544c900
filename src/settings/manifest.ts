import manifest from "../../plugin.json" with { type: "json" };

export { manifest };

type Declared = typeof manifest.settings;

export type SettingKey = keyof Declared;

/** Each setting has the type of its default; the lists hold text. */
export type Settings = {
  readonly [Key in SettingKey]: Declared[Key]["default"] extends unknown[]
    ? string[]
    : Declared[Key]["default"];
};

export const SETTING_KEYS = Object.keys(manifest.settings) as SettingKey[];

/** `rateLimit.perMinute` is `SCHOLARMATCH_RATE_LIMIT_PER_MINUTE`. */
export function environmentVariable(key: SettingKey): string {
  return `SCHOLARMATCH_${key.replace(/\.|(?=[A-Z])/g, "_").toUpperCase()}`;
}

/** The parts of a setting's JSON Schema that forms and messages are made from. */
interface Declaration {
  type: string;
  default: Settings[SettingKey];
  title: string;
  description: string;
  enum?: string[];
  items?: { type: string; format?: string };
  /** A secret, which is never shown again. */
  writeOnly?: boolean;
}

export function declarationOf(key: SettingKey): Declaration {
  return manifest.settings[key];
}
