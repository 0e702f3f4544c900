import type { XmlElement } from "../record.js";
import { childrenOf } from "../xml/elements.js";
import { dotted, fieldOf, type Field } from "./field.js";

/** oai_dc, qdc, ETD-MS and uketd_dc, under the names that DSpace gives the same fields. */
export function dublinCoreFields(record: XmlElement): Field[] {
  return childrenOf(record).flatMap((element) => {
    const parts = element.name === "degree" ? childrenOf(element) : [];
    if (parts.length > 0) return parts.map((part) => fieldOf(dotted("thesis.degree", part.name), part));
    return fieldOf(dotted(schemaOf(element), element.name, qualifierOf(element)), element);
  });
}

function schemaOf({ namespace }: XmlElement): string {
  if (namespace.includes("/dc/terms")) return "dcterms";
  return namespace.includes("ethos") ? "uketdterms" : "dc";
}

/** A type with a prefix, such as dcterms:URI, tells how the value is written and not what it is. */
function qualifierOf({ name, attributes: { role, type } }: XmlElement): string | undefined {
  const isQualified = ["identifier", "relation", "date"].includes(name) && !type?.includes(":");
  return role?.replace(/^thesis |^co-?(?=advisor|supervisor)/i, "") ?? (isQualified ? type : undefined);
}
