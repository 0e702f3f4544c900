import { isIP } from "node:net";
import { Ajv } from "ajv";
import { CronPattern } from "croner";
import { ScholarmatchError } from "../common/errors.js";
import { parsedOrNothing } from "../common/json.js";
import { declarationOf, manifest, SETTING_KEYS, type SettingKey } from "./manifest.js";

const FORMATS: Record<string, { example: string; accepts: (text: string) => boolean }> = {
  origin: {
    example: "an origin such as https://repo.example.org, with no path",
    accepts: (text) => /^https?:\/\/[^/?#@*]+\/?$/i.test(text) && URL.canParse(text),
  },
  url: {
    example: "an address such as https://library.example.org/recommend",
    accepts: (text) => text === "" || (/^https?:\/\/[^?#@;\s]+$/i.test(text) && URL.canParse(text)),
  },
  smtp: {
    example: "an address such as smtps://user:password@mail.example.org",
    accepts: (text) => text === "" || (/^smtps?:\/\/./i.test(text) && URL.canParse(text)),
  },
  email: {
    example: "an e-mail address",
    accepts: (text) => text === "" || /^[^\s@<>,;]+@[^\s@<>,;]+$/.test(text),
  },
  cron: {
    example: 'a cron expression such as "30 2 * * *", or off',
    accepts: (text) => text === "off" || isCron(text),
  },
  subnet: {
    example: "an address such as 10.0.0.5, or a subnet such as 10.0.0.0/8",
    accepts: (text) => {
      const [, address = "", bits = "1"] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
      return isIP(address) > 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
    },
  },
};

const ajv = new Ajv({ meta: false, validateSchema: false });
for (const [name, { accepts }] of Object.entries(FORMATS)) ajv.addFormat(name, accepts);

export function checkKey(key: string): SettingKey {
  const known = SETTING_KEYS.find((candidate) => candidate === key);
  if (known) return known;
  throw new ScholarmatchError(`There is no setting "${key}"; the settings are ${SETTING_KEYS.join(", ")}.`);
}

export function checkValue(key: SettingKey, value: unknown, givenAs: string = key): unknown {
  if (ajv.validate(manifest.settings[key], value)) return value;
  const { instancePath, message, params } = ajv.errors![0]!;
  const format = FORMATS[String(params.format)];
  const subject = instancePath ? `Each item of ${givenAs}` : givenAs;
  throw new ScholarmatchError(`${subject} ${format ? `must be ${format.example}` : String(message)}.`);
}

/** Reads a value as it is typed in a shell: JSON or plain text, and a list also with commas between its items. */
export function parseValue(key: SettingKey, text: string, givenAs: string = key): unknown {
  const { type } = manifest.settings[key];
  const json = parsedOrNothing(text);
  if (type === "string") return checkValue(key, typeof json === "string" ? json : text, givenAs);
  if (type !== "array" || Array.isArray(json)) return checkValue(key, json ?? text, givenAs);
  if (text.trimStart().startsWith("[")) {
    throw new ScholarmatchError(`${givenAs} is not valid JSON; write a list as '["one", "two"]' or one,two.`);
  }
  const items = (typeof json === "string" ? json : text).split(",").map((item) => item.trim());
  return checkValue(key, items.filter(Boolean), givenAs);
}

/** A sentence for the change log. */
export function describeChange(key: SettingKey, value: unknown): string {
  if (value === undefined) return `Reset ${key}.`;
  if (declarationOf(key).writeOnly) return `Changed ${key}.`;
  return `Set ${key} to ${JSON.stringify(value).replace(/(?<=^.{300}).+/su, "…")}.`;
}

function isCron(text: string): boolean {
  try {
    return Boolean(new CronPattern(text));
  } catch {
    return false;
  }
}
