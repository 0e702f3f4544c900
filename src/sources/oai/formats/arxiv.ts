import type { XmlElement } from "../record.js";
import { childOf, childrenOf, textOf } from "../xml/elements.js";
import { dotted, fieldOf, invertedName, joined, type Field } from "./field.js";

export function arxivFields(record: XmlElement): Field[] {
  return childrenOf(record).flatMap((element) => {
    if (element.name === "authors") return childrenOf(element).map(authorField);
    if (element.name === "id")
      return { name: "arxiv.url", value: `https://arxiv.org/abs/${textOf(element)}` };
    return fieldOf(dotted("arxiv", element.name), element);
  });
}

function authorField(author: XmlElement): Field {
  const part = (name: string): string => textOf(childOf(author, name));
  return {
    name: "arxiv.author",
    value: joined(", ", invertedName(part("keyname"), part("forenames")), part("suffix")),
  };
}
