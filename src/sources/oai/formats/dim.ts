import { oncePer } from "../../../common/collections.js";
import type { XmlElement } from "../record.js";
import { childrenOf, textOf } from "../xml/elements.js";
import { dotted, type Field } from "./field.js";

/** DSpace's confidence in a key that a person has rejected or that a lookup has not settled. */
const DOUBTED = new Set([
  "0",
  "100",
  "200",
  "300",
  "400",
  "NOVALUE",
  "REJECTED",
  "FAILED",
  "NOTFOUND",
  "AMBIGUOUS",
]);

const nameOf = oncePer(({ mdschema = "dc", element, qualifier }: XmlElement["attributes"]) =>
  dotted(mdschema, element, qualifier),
);

export function dimFields(record: XmlElement): Field[] {
  return childrenOf(record, "field").map((field) => {
    const { lang, language, authority, confidence } = field.attributes;
    return {
      name: nameOf(field.attributes),
      value: textOf(field),
      language: lang ?? language,
      authority: trustedKey(authority, confidence),
    };
  });
}

export function trustedKey(authority: string | undefined, confidence = ""): string | undefined {
  return DOUBTED.has(confidence) ? undefined : authority;
}
