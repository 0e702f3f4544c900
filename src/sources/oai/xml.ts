import { decodeXML } from "entities";
import { QuoteType, Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { ScholarmatchError } from "../../errors.js";
import { count } from "../../words.js";
import type { XmlElement } from "./record.js";

export const MAX_DEPTH = 100;
const MAX_ELEMENTS = 1_000_000;

/** The message is a clause, such as "it is nested too deep", for the caller to say of a file or a page. */
export class XmlError extends ScholarmatchError {
  override readonly name = "XmlError";
}

/** The tokenizer takes anything for a name, such as an address in angle brackets. */
const NAME = /^[:A-Z_a-z\xC0-\uFFFD][\w:.\xB7-\uFFFD-]*$/;

/** The namespace declarations in force, innermost first. */
interface Scope {
  /** The element that made them. */
  owner: XmlElement;
  namespaces: Map<string, string>;
  outer?: Scope;
}

interface OpenElement {
  /** The name as written, with its prefix. */
  tag: string;
  element: XmlElement;
  scope?: Scope;
}

/** Parses a document up to the end of its root element. Entities that a DTD declares are never expanded. */
export function parseXml(text: string): XmlElement {
  return new TreeBuilder(text).build();
}

/** htmlparser2's own parser forgives a missing end tag, and would so put one record's fields in another. */
class TreeBuilder implements TokenizerCallbacks {
  readonly #tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, this);
  readonly #open: OpenElement[] = [];
  #root?: XmlElement;
  #elements = 0;
  #attribute = "";
  #value = "";

  constructor(private readonly text: string) {}

  build(): XmlElement {
    this.#tokenizer.write(this.text);
    if (this.#root) return this.#root;
    throw this.#malformed(this.#elements > 0 ? "Unclosed root tag" : "No element", this.text.length);
  }

  onopentagname(start: number, end: number): void {
    if (this.#open.length >= MAX_DEPTH) {
      throw new XmlError(`its XML is nested deeper than the limit of ${MAX_DEPTH} levels`);
    }
    if (++this.#elements > MAX_ELEMENTS) {
      throw new XmlError(`its XML has more than the limit of ${count(MAX_ELEMENTS, "element")}`);
    }
    const tag = this.text.slice(start, end);
    if (!NAME.test(tag)) throw this.#malformed("Invalid character in tag name", start);
    const element: XmlElement = { namespace: "", name: localName(tag), attributes: {}, children: [] };
    const parent = this.#open.at(-1);
    parent?.element.children.push(element);
    this.#open.push({ tag, element, scope: parent?.scope });
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.text.slice(start, end);
  }

  onattribdata(start: number, end: number): void {
    this.#value = this.#unescaped(start, end);
  }

  onattribend(quote: QuoteType, end: number): void {
    if (quote < QuoteType.Single) throw this.#malformed("Attribute without a quoted value", end);
    const open = this.#open.at(-1)!;
    if (this.#attribute.startsWith("xmlns")) {
      if (open.scope?.owner !== open.element)
        open.scope = { owner: open.element, namespaces: new Map(), outer: open.scope };
      open.scope.namespaces.set(this.#attribute.slice("xmlns:".length), this.#value);
    } else {
      open.element.attributes[localName(this.#attribute)] = this.#value;
    }
  }

  ontext(start: number, end: number): void {
    this.#open.at(-1)?.element.children.push(this.#unescaped(start, end));
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.#open.at(-1)?.element.children.push(this.text.slice(start, end - closerLength));
  }

  onclosetag(start: number, end: number): void {
    if (this.text.slice(start, end) !== this.#open.at(-1)?.tag)
      throw this.#malformed("Unexpected close tag", start);
    this.onselfclosingtag();
  }

  onselfclosingtag(): void {
    const { tag, element, scope } = this.#open.pop()!;
    element.namespace = namespaceOf(tag, scope);
    if (this.#open.length > 0) return;
    this.#root = element;
    this.#tokenizer.pause();
  }

  onopentagend = ignore;
  oncomment = ignore;
  ondeclaration = ignore;
  onprocessinginstruction = ignore;
  ontextentity = ignore;
  onattribentity = ignore;
  onend = ignore;

  #unescaped(start: number, end: number): string {
    return decodeXML(this.text.slice(start, end));
  }

  #malformed(cause: string, at: number): XmlError {
    const line = this.text.slice(0, at).split("\n").length;
    return new XmlError(`its XML is not well-formed (${cause} on line ${line})`);
  }
}

function ignore(): void {}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Feeds often leave a prefix undeclared, so that is no fault. */
function namespaceOf(tag: string, innermost: Scope | undefined): string {
  const prefix = tag.slice(0, Math.max(0, tag.indexOf(":")));
  for (let scope = innermost; scope; scope = scope.outer) {
    const namespace = scope.namespaces.get(prefix);
    if (namespace !== undefined) return namespace;
  }
  return "";
}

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
  return node.children.reduce<string>((text, child) => text + untrimmedText(child), "");
}
