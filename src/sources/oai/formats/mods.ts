import { researcherIdOf } from "../../clean/identifiers.js";
import type { XmlElement } from "../record.js";
import { childOf, childrenOf, descendantsOf, textOf } from "../xml/elements.js";
import { dotted, fieldOf, fullTitle, invertedName, joined, type Field } from "./field.js";

export function modsFields(record: XmlElement): Field[] {
  const mods = record.name === "modsCollection" ? childOf(record, "mods") : record;
  return childrenOf(mods).flatMap(fieldsOf);
}

function fieldsOf(element: XmlElement): Field | Field[] {
  const { type, lang } = element.attributes;
  switch (element.name) {
    case "titleInfo":
      return {
        name: dotted("mods.title", type),
        value: fullTitle(mainTitleOf(element), textOf(childOf(element, "subTitle"))),
        language: lang,
      };
    case "name":
      return nameFields(element);
    case "relatedItem":
      return relatedFields(element);
    case "subject":
      return childrenOf(element).map((part) => fieldOf(dotted("mods.subject", part.name), part, lang));
    case "language":
      return childrenOf(element, "languageTerm").map((term) => fieldOf("mods.language", term));
    case "originInfo":
    case "location":
      return childrenOf(element).map((part) => fieldOf(dotted("mods", part.name), part));
    case "extension":
      return childrenOf(element).flatMap(extensionFields);
    case "identifier":
    case "note":
    case "genre":
      return fieldOf(dotted("mods", element.name, type), element);
    case "recordInfo":
      return [];
    default:
      return fieldOf(dotted("mods", element.name), element);
  }
}

function extensionFields(part: XmlElement): Field[] {
  const details = childrenOf(part);
  if (part.name === "degree")
    return details.map((detail) => fieldOf(dotted("mods.degree", detail.name), detail));
  return details.length === 0 ? [fieldOf(dotted("mods", part.name), part)] : [];
}

function mainTitleOf(titleInfo: XmlElement): string {
  const part = (name: string): string => textOf(childOf(titleInfo, name));
  // DSpace writes some titles straight into titleInfo.
  const title = childOf(titleInfo) ? part("title") : textOf(titleInfo);
  const article = part("nonSort");
  return joined(/['’]$/.test(article) ? "" : " ", article, title);
}

/** One field for each role. A role given both as a code and in words is known by its code. */
function nameFields(name: XmlElement): Field[] {
  const { type, valueURI, href } = name.attributes;
  const parts = childrenOf(name, "namePart");
  const part = (kind?: string): string[] => parts.filter((each) => each.attributes.type === kind).map(textOf);
  if (type === "conference") return [{ name: "mods.conference", value: part().join(" ") }];

  const value =
    invertedName(part("family").join(" "), part("given").join(" ")) ||
    part().join(", ") ||
    textOf(childOf(name, "displayForm"));
  const identifiers = [...childrenOf(name, "nameIdentifier"), ...childrenOf(name, "description")].map(textOf);
  const authority = identifiers.map(researcherIdOf).find(Boolean) ?? valueURI ?? href;
  const roles = childrenOf(name, "role").map((role) => {
    const terms = childrenOf(role, "roleTerm");
    return textOf(terms.find((term) => term.attributes.type === "code") ?? terms[0]);
  });
  const kind = type === "corporate" ? "mods.corporate" : "mods.name";
  return (roles.length > 0 ? roles : [""]).map((role) => ({ name: dotted(kind, role), value, authority }));
}

function relatedFields(item: XmlElement): Field[] {
  const prefix = dotted("mods", item.attributes.type ?? "related");
  const titles = childrenOf(item, "titleInfo").map((info) => ({
    name: dotted(prefix, "title", info.attributes.type),
    // A host's subtitle is mostly the place and date of a meeting.
    value: mainTitleOf(info),
  }));
  return [
    ...titles,
    ...childrenOf(item, "identifier").map((id) =>
      fieldOf(dotted(prefix, id.attributes.type ?? "identifier"), id),
    ),
    ...descendantsOf(item, "date").map((date) => fieldOf(dotted(prefix, "date"), date)),
  ];
}
