import { researcherIdOf } from "../../clean/identifiers.js";
import type { XmlElement } from "../record.js";
import { childOf, childrenOf, descendantsOf, textOf } from "../xml/elements.js";
import { dotted, fieldOf, fullTitle, invertedName, type Field } from "./field.js";

/** DataCite, alone or in its OAI wrapper, and OpenAIRE 4, which extends it. */
export function dataciteFields(record: XmlElement): Field[] {
  const resource = record.name === "resource" ? record : descendantsOf(record, "resource")[0];
  return childrenOf(resource).flatMap(fieldsOf);
}

function fieldsOf(element: XmlElement): Field | Field[] {
  const { attributes } = element;
  const kind =
    attributes.contributorType ??
    attributes.descriptionType ??
    attributes.dateType ??
    attributes.relationType;
  const name = dotted("datacite", element.name, kind);
  switch (element.name) {
    case "titles":
      return titleFields(element);
    case "creator":
    case "contributor":
      return personField(name, element);
    case "relatedItem":
      return { name, value: textOf(descendantsOf(element, "title")[0]) };
    case "resourceType":
    case "rights":
      // The controlled term is in an attribute; the text is free.
      return [textOf(element), attributes.resourceTypeGeneral, attributes.rightsURI, attributes.uri].flatMap(
        (value) => (value ? { name, value } : []),
      );
    case "description":
      return { name, value: element.children.map(textOrBreak).join(""), language: attributes.lang };
    default:
      return childOf(element) ? childrenOf(element).flatMap(fieldsOf) : fieldOf(name, element);
  }
}

function titleFields(titles: XmlElement): Field[] {
  const fields = childrenOf(titles).map((title) =>
    fieldOf(dotted("datacite.title", title.attributes.titleType), title),
  );
  const title = fields.find(({ name }) => name === "datacite.title");
  const subtitle = fields.find(({ name }) => name === "datacite.title.subtitle");
  if (title) title.value = fullTitle(title.value, subtitle?.value);
  return fields;
}

function personField(name: string, person: XmlElement): Field {
  const part = (partName: string): string => textOf(childOf(person, partName));
  return {
    name,
    value: part(`${person.name}Name`) || invertedName(part("familyName"), part("givenName")),
    authority: childrenOf(person, "nameIdentifier").map(textOf).map(researcherIdOf).find(Boolean),
  };
}

function textOrBreak(node: XmlElement | string): string {
  return typeof node === "string" ? node : ` ${textOf(node)} `;
}
