import type { XmlElement } from "../record.js";
import { textOf } from "../xml/elements.js";

/** One value of a record, under the name by which a mapping refers to it. */
export interface Field {
  /** Such as dc.contributor.advisor or marc.245. */
  name: string;
  value: string;
  /** As tagged, which is only a hint. */
  language?: string;
  /** The key of the person that the value names. */
  authority?: string;
}

/** "Family, Given", or whichever of the two there is. */
export function invertedName(family: string | undefined, given: string | undefined): string {
  return joined(", ", family, given);
}

export function fullTitle(title: string | undefined, subtitle: string | undefined): string {
  return joined(/[.:?!]\s*$/.test(title ?? "") ? " " : ": ", title, subtitle);
}

/** A field name such as mods.name.thesisadvisor, from parts of which some may be missing. */
export function dotted(...parts: (string | undefined)[]): string {
  return joined(".", ...parts)
    .replace(/\s+/g, "")
    .toLowerCase();
}

export function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts
    .map((part) => part?.trim())
    .filter(Boolean)
    .join(separator);
}

/** The field that an element's text makes, in the element's language unless another is given. */
export function fieldOf(name: string, element: XmlElement, language = element.attributes.lang): Field {
  return { name, value: textOf(element), language };
}
