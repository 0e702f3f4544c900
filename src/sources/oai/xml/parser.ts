import { decodeXML } from "entities/decode";
import { QuoteType, Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { ScholarmatchError } from "../../../common/errors.js";
import { count } from "../../../common/words.js";
import type { XmlElement } from "../record.js";

export const MAX_DEPTH = 100;
const MAX_ELEMENTS = 1_000_000;
const LONGEST_REMEMBERED_TAG = 1000;

/** The tokenizer takes anything for a name, such as an address in angle brackets. */
const NAME = /^[:A-Z_a-z\xC0-\uFFFD][\w:.\xB7-\uFFFD-]*$/;

/** The message is a clause, such as "it is nested too deep", for the caller to say of a file or a page. */
export class XmlError extends ScholarmatchError {
  override readonly name = "XmlError";
}

interface StartTag {
  /** The name with its prefix. */
  qualifiedName: string;
  prefix: string;
  name: string;
  attributes: XmlElement["attributes"];
  /** The namespaces that it declares, by prefix. */
  namespaces?: Map<string, string>;
}

type Span = [start: number, end: number];

/** Parses a document up to the end of its root element. Entities that a DTD declares are never expanded. */
export function parseXml(text: string): XmlElement {
  return new TreeBuilder(text).build();
}

/** htmlparser2's own parser forgives a missing end tag, and would so put one record's fields in another. */
class TreeBuilder implements TokenizerCallbacks {
  readonly #tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, this);
  /** A page repeats a few dozen start tags thousands of times, so each is read once. */
  readonly #knownTags = new Map<string, StartTag>();
  /** The elements that have begun and not ended, outermost first. */
  readonly #open: { tag: StartTag; element: XmlElement }[] = [];
  #root?: XmlElement;
  #elements = 0;
  /** Where the parts of the latest start tag lie. */
  #name: Span = [0, 0];
  #attributes: { name: Span; value?: Span }[] = [];

  constructor(private readonly text: string) {}

  build(): XmlElement {
    this.#tokenizer.write(this.text);
    if (this.#root) return this.#root;
    throw this.#malformed(this.#elements > 0 ? "Unclosed root tag" : "No element", this.text.length);
  }

  onopentagname(start: number, end: number): void {
    if (this.#open.length >= MAX_DEPTH)
      throw new XmlError(`its XML is nested deeper than the limit of ${MAX_DEPTH} levels`);
    if (++this.#elements > MAX_ELEMENTS)
      throw new XmlError(`its XML has more than the limit of ${count(MAX_ELEMENTS, "element")}`);
    this.#name = [start, end];
    this.#attributes = [];
  }

  onattribname(start: number, end: number): void {
    this.#attributes.push({ name: [start, end], value: undefined });
  }

  onattribdata(start: number, end: number): void {
    this.#attributes.at(-1)!.value = [start, end];
  }

  onattribend(quote: QuoteType, end: number): void {
    if (quote < QuoteType.Single) throw this.#malformed("Attribute without a quoted value", end);
  }

  onopentagend(end: number): void {
    const written = this.text.slice(this.#name[0], end);
    let tag = this.#knownTags.get(written);
    if (!tag) {
      tag = this.#readStartTag();
      if (written.length <= LONGEST_REMEMBERED_TAG) this.#knownTags.set(written, tag);
    }
    const { name, attributes } = tag;
    const element: XmlElement = { namespace: this.#namespaceOf(tag), name, attributes, children: [] };
    this.#append(element);
    this.#open.push({ tag, element });
  }

  onselfclosingtag(end: number): void {
    this.onopentagend(end);
    this.#endElement();
  }

  onclosetag(start: number, end: number): void {
    if (this.text.slice(start, end) !== this.#open.at(-1)?.tag.qualifiedName)
      throw this.#malformed("Unexpected close tag", start);
    this.#endElement();
  }

  ontext(start: number, end: number): void {
    this.#append(decodeXML(this.text.slice(start, end)));
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.#append(this.text.slice(start, end - closerLength));
  }

  oncomment = ignore;
  ondeclaration = ignore;
  onprocessinginstruction = ignore;
  ontextentity = ignore;
  onattribentity = ignore;
  onend = ignore;

  #readStartTag(): StartTag {
    const qualifiedName = this.text.slice(...this.#name);
    if (!NAME.test(qualifiedName)) throw this.#malformed("Invalid character in tag name", this.#name[0]);
    const attributes: Record<string, string> = {};
    let namespaces: Map<string, string> | undefined;
    for (const spans of this.#attributes) {
      const name = this.text.slice(...spans.name);
      const value = spans.value ? decodeXML(this.text.slice(...spans.value)) : "";
      if (name.startsWith("xmlns")) (namespaces ??= new Map()).set(name.slice("xmlns:".length), value);
      else attributes[localName(name)] = value;
    }
    const prefix = qualifiedName.slice(0, Math.max(0, qualifiedName.indexOf(":")));
    return { qualifiedName, prefix, name: localName(qualifiedName), attributes, namespaces };
  }

  /** Feeds often leave a prefix undeclared, so that is no fault. */
  #namespaceOf({ prefix, namespaces }: StartTag): string {
    let namespace = namespaces?.get(prefix);
    for (let depth = this.#open.length - 1; namespace === undefined && depth >= 0; depth--)
      namespace = this.#open[depth]!.tag.namespaces?.get(prefix);
    return namespace ?? "";
  }

  #append(child: XmlElement | string): void {
    this.#open.at(-1)?.element.children.push(child);
  }

  #endElement(): void {
    const { element } = this.#open.pop()!;
    if (this.#open.length > 0) return;
    this.#root = element;
    this.#tokenizer.pause();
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
