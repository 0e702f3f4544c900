import { append } from "../../../common/collections.js";
import { remembering } from "../../../common/remembering.js";
import { cleanLine } from "../../clean/text.js";
import type { Field } from "../formats/field.js";
import type { Platform } from "../record.js";
import { presetsFor } from "./presets.js";
import type { Choices, Target } from "./targets.js";

/** Where a field goes. Among the fields of one target, a lower rank is better. */
export interface Use {
  target: Target;
  rank: number;
}

export type Mapping = (fieldName: string) => Use;

/** A record's values, without markup, by target and best first. */
export type MappedFields = (target: Target) => Field[];

const PRIVATE = /provenance|e-?mail|cpf|submitter|depositor|(?:^|\.)(?:grade|dni|curp|cedula)(?:\.|$)/;
const UNUSED: Use = { target: "ignore", rank: 0 };

/** Notes on who deposited a work, addresses, identity numbers and grades: never stored, mapped or shown. */
export function isPrivate(fieldName: string): boolean {
  return PRIVATE.test(fieldName);
}

/** An admin's choice comes first, then a preset that names the field, then one that matches it. */
export function createMapping(platform: Platform, choices: Choices = {}): Mapping {
  const rules = presetsFor(platform)
    .flatMap((preset) => Object.entries(preset))
    .flatMap(([target, names]) => names.map((name) => ({ name, target: target as Target })))
    .map((rule, rank) => ({ ...rule, rank }));
  const named = new Map<string, Use>(rules.toReversed().map((rule) => [rule.name, rule]));
  Object.entries(choices).forEach(([name, target], at, all) =>
    named.set(name, { target, rank: at - all.length }),
  );
  const wildcards = rules.filter((rule) => rule.name.includes("*"));

  return remembering((fieldName) => {
    if (isPrivate(fieldName)) return UNUSED;
    return named.get(fieldName) ?? wildcards.find((rule) => matches(rule.name, fieldName)) ?? UNUSED;
  });
}

export function applyMapping(mapping: Mapping, fields: Field[]): MappedFields {
  const byTarget = new Map<Target, Field[]>();
  for (const field of fields) {
    const { target } = mapping(field.name);
    if (target === "ignore") continue;
    // A whole bibliography may come as one value, a line for each entry.
    for (const written of target === "references" ? field.value.split(/\n(?![ \t])/) : [field.value]) {
      const value = cleanLine(written);
      if (value) append(byTarget, target, value === field.value ? field : { ...field, value });
    }
  }
  for (const rivals of byTarget.values()) {
    if (rivals.some(({ name }) => name !== rivals[0]!.name))
      rivals.sort((a, b) => mapping(a.name).rank - mapping(b.name).rank);
  }
  return (target) => byTarget.get(target) ?? [];
}

export function valuesOf(fields: Field[]): string[] {
  return fields.map((field) => field.value);
}

function matches(pattern: string, name: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop() ?? "";
  if (!name.startsWith(first) || !name.endsWith(last)) return false;
  let from = first.length;
  for (const part of rest) {
    const at = name.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return from <= name.length - last.length;
}
