import type { XmlElement } from "../record.js";
import { childrenOf, textOf } from "../xml/elements.js";
import { trustedKey } from "./dim.js";
import { dotted, type Field } from "./field.js";

/** Files, their access policies, the deposit licence and the repository's own details. */
const NOT_METADATA = new Set<string | undefined>(["bundles", "license", "repository"]);

/** xoai nests schema, element, qualifier if any, and language. */
export function xoaiFields(record: XmlElement): Field[] {
  return childrenOf(record, "element").flatMap((schema) => {
    if (schema.attributes.name === "others") return accessStatusOf(schema);
    return NOT_METADATA.has(schema.attributes.name) ? [] : fieldsUnder(schema, "");
  });
}

/** What DSpace 7.6 and later make of the files' policies: others.access-status, as in dim, and others.embargo. */
function accessStatusOf(others: XmlElement): Field[] {
  return childrenOf(others, "element")
    .filter((element) => element.attributes.name === "access-status")
    .flatMap((status) => childrenOf(status, "field"))
    .map((field) => ({
      name: field.attributes.name === "embargo" ? "others.embargo" : "others.access-status",
      value: textOf(field),
    }));
}

function fieldsUnder(level: XmlElement, path: string): Field[] {
  const fields: Field[] = [];
  for (const child of childrenOf(level, "field")) {
    const text = textOf(child);
    const latest = fields.at(-1);
    // A value's authority and confidence follow it as fields of their own.
    if (child.attributes.name === "value")
      fields.push({ name: path, value: text, language: level.attributes.name });
    else if (latest && child.attributes.name === "authority") latest.authority = text;
    else if (latest && child.attributes.name === "confidence")
      latest.authority = trustedKey(latest.authority, text);
  }
  const deeper = dotted(path, level.attributes.name);
  return [...fields, ...childrenOf(level, "element").flatMap((child) => fieldsUnder(child, deeper))];
}
