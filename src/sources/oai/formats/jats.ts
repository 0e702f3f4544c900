import { researcherIdOf } from "../../clean/identifiers.js";
import type { XmlElement } from "../record.js";
import { childOf, childrenOf, descendantsOf, textOf } from "../xml/elements.js";
import { dotted, fieldOf, fullTitle, invertedName, type Field } from "./field.js";

/** Elements that run on within a word or sentence. Any other is set off by spaces. */
const INLINE = new Set(["italic", "bold", "sub", "sup", "sc", "underline", "monospace", "named-content"]);
const NOT_TEXT = new Set(["xref", "fn", "label", "email", "object-id", "tex-math"]);

/** The front matter and references of an article. Its full text is not read. */
export function jatsFields(article: XmlElement): Field[] {
  const front = childOf(article, "front");
  const journal = childOf(front, "journal-meta");
  const meta = childOf(front, "article-meta");
  const { lang = "", "article-type": type = "" } = article.attributes;
  const prose = (element: XmlElement, language = element.attributes.lang ?? lang): Field => ({
    name: dotted("jats", element.name),
    value: proseOf(element),
    language,
  });
  const abstracts = [...childrenOf(meta, "abstract"), ...childrenOf(meta, "trans-abstract")];
  const plainAbstracts = abstracts.filter((abstract) => !abstract.attributes["abstract-type"]);
  return [
    { name: "jats.type", value: type },
    { name: "jats.type", value: "article" },
    { name: "jats.language", value: lang },
    ...descendantsOf(journal, "journal-title").map((title) => prose(title)),
    ...childrenOf(journal, "issn").map((issn) => prose(issn)),
    ...titleFields(childOf(meta, "title-group"), lang),
    ...descendantsOf(meta, "contrib").map(contributorField),
    ...(plainAbstracts.length > 0 ? plainAbstracts : abstracts).map((abstract) => prose(abstract)),
    ...childrenOf(meta, "kwd-group").flatMap((group) =>
      descendantsOf(group, "kwd").map((keyword) => prose(keyword, group.attributes.lang)),
    ),
    ...childrenOf(meta, "pub-date").map((date) => ({
      name: date.attributes["pub-type"] === "pmc-release" ? "jats.release-date" : "jats.pub-date",
      value: textOf(childOf(date, "year")),
    })),
    ...childrenOf(meta, "article-id").map((id) =>
      fieldOf(dotted("jats.article-id", id.attributes["pub-id-type"]), id),
    ),
    ...childrenOf(meta, "self-uri").map((uri) => ({
      name: "jats.self-uri",
      value: uri.attributes.href ?? "",
    })),
    ...descendantsOf(childOf(article, "back"), "ref").map((reference) => prose(reference)),
  ];
}

function titleFields(group: XmlElement | undefined, language: string): Field[] {
  const titleIn = (parent: XmlElement | undefined, name: string, subtitle: string): Field[] =>
    childrenOf(parent, name).map((title) => ({
      name: `jats.${name}`,
      value: fullTitle(proseOf(title), childrenOf(parent, subtitle).map(proseOf)[0]),
      language: title.attributes.lang ?? parent?.attributes.lang ?? language,
    }));
  return [
    ...titleIn(group, "article-title", "subtitle"),
    ...[group, ...childrenOf(group, "trans-title-group")].flatMap((each) =>
      titleIn(each, "trans-title", "trans-subtitle"),
    ),
  ];
}

function contributorField(contrib: XmlElement): Field {
  const [name] = descendantsOf(contrib, "name");
  const whole = childOf(contrib, "collab") ?? childOf(contrib, "string-name");
  return {
    name: dotted("jats.contrib", contrib.attributes["contrib-type"]),
    value: whole
      ? proseOf({ ...whole, children: whole.children.filter((part) => !isMemberList(part)) })
      : invertedName(textOf(childOf(name, "surname")), textOf(childOf(name, "given-names"))),
    authority: childrenOf(contrib, "contrib-id").map(textOf).map(researcherIdOf).find(Boolean),
  };
}

function isMemberList(node: XmlElement | string): boolean {
  return typeof node !== "string" && node.name === "contrib-group";
}

function proseOf(element: XmlElement): string {
  return spaced(element)
    .replace(/\s+/g, " ")
    .replace(/(?<=\() | (?=[,.;:)]+(?: |$))/g, "")
    .trim();
}

function spaced(node: XmlElement | string): string {
  if (typeof node === "string") return node;
  if (NOT_TEXT.has(node.name)) return "";
  const text = node.children.map(spaced).join("");
  if (INLINE.has(node.name) || node.namespace.includes("MathML")) return text;
  return node.name === "title" && !/[.:]\s*$/.test(text) ? ` ${text}: ` : ` ${text} `;
}
