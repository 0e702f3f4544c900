/** Markup that is safe to send. Only `element` makes it, so a plain string is always text. */
export interface Xml {
  readonly markup: string;
}

type Content = Xml | string | undefined | readonly Content[];

const NOT_ALLOWED_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\r": "&#13;",
};

export const SCHEMA_INSTANCE = "http://www.w3.org/2001/XMLSchema-instance";

/** Attributes and content that are undefined are left out. */
export function element(
  name: string,
  attributes: Record<string, string | undefined>,
  content?: Content,
): Xml {
  let start = name;
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value !== undefined) start += ` ${attribute}="${escape(value)}"`;
  }
  return { markup: `<${start}>${markupOf(content)}</${name}>` };
}

/** One element of text for each entry, in order. */
export function textElements(texts: Record<string, string>): Xml[] {
  return Object.entries(texts).map(([name, text]) => element(name, {}, text));
}

function markupOf(content: Content): string {
  if (content === undefined) return "";
  if (typeof content === "string") return escape(content);
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

function escape(text: string): string {
  return text.replace(NOT_ALLOWED_IN_XML, "").replace(/[&<>"\r]/g, (character) => ENTITIES[character]!);
}
