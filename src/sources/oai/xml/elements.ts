import type { XmlElement } from "../record.js";

/** The child elements, or those with one local name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return parent?.children.filter((child) => isElement(child, name)) ?? [];
}

function isElement(node: XmlElement | string, name: string | undefined): node is XmlElement {
  return typeof node !== "string" && (name === undefined || node.name === name);
}

/** The first child element, or the first with one local name. */
export function childOf(parent: XmlElement | undefined, name?: string): XmlElement | undefined {
  return parent?.children.find((child) => isElement(child, name));
}

/** The elements with a local name at any depth, in document order. It does not look inside those it finds. */
export function descendantsOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return childrenOf(parent).flatMap((child) => (child.name === name ? child : descendantsOf(child, name)));
}

/** All the text inside an element, in document order, trimmed at both ends. */
export function textOf(element: XmlElement | undefined): string {
  return element ? untrimmedText(element).trim() : "";
}

function untrimmedText(node: XmlElement | string): string {
  if (typeof node === "string") return node;
  let text = "";
  for (const child of node.children) text += untrimmedText(child);
  return text;
}
