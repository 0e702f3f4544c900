// A page of records repeats a few dozen start tags thousands of times. Reading each of them once, and leaping
// from one angle bracket to the next, is what makes this several times as fast as the general parsers.
import { decodeXML } from "entities/decode";
import { ScholarmatchError } from "../../../common/errors.js";
import { count } from "../../../common/words.js";
import type { XmlElement } from "../record.js";
import { decoded, type ByteString } from "./byte-strings.js";

export const MAX_DEPTH = 100;
const MAX_ELEMENTS = 1_000_000;
const LONGEST_REMEMBERED_TAG = 1000;

const NAME = /[:A-Z_a-z\xC3-\xEF][\w:.\x80-\xFF-]*(?=[\s/>])/y;
const ATTRIBUTE = /\s*([^ \t\r\n=/>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const TAG_END = /\s*(\/\s*)?>/y;

/** The message is a clause, such as "it is nested too deep", for the caller to say of a file or a page. */
export class XmlError extends ScholarmatchError {
  override readonly name = "XmlError";
}

interface StartTag {
  /** The name with its prefix. */
  qualifiedName: ByteString;
  prefix: ByteString;
  name: string;
  attributes: XmlElement["attributes"];
  /** The namespaces that it declares, by prefix. */
  namespaces?: Map<string, string>;
  isEmpty: boolean;
  length: number;
}

/** Parses a document up to the end of its root element. Entities that a DTD declares are never expanded. */
export function parseXml(text: ByteString): XmlElement {
  return new Parser(text).parse();
}

class Parser {
  readonly #knownTags = new Map<string, StartTag>();
  /** The elements that have begun and not ended, outermost first. */
  readonly #open: { tag: StartTag; element: XmlElement }[] = [];
  #root?: XmlElement;
  #elements = 0;
  #at = 0;

  constructor(private readonly text: ByteString) {}

  parse(): XmlElement {
    while (!this.#root || this.#open.length > 0) this.#readTextAndMarkup();
    return this.#root;
  }

  #readTextAndMarkup(): void {
    const { text } = this;
    const start = this.#find("<");
    if (start > this.#at) this.#append(decodeXML(decoded(text.slice(this.#at, start))));
    this.#at = start;
    const kind = text[start + 1];
    if (kind === "/") this.#endElement();
    else if (kind === "?") this.#readThrough("<?", "?>");
    else if (kind !== "!") this.#startElement();
    else if (text.startsWith("<![CDATA[", start))
      this.#append(decoded(this.#readThrough("<![CDATA[", "]]>")));
    else if (text.startsWith("<!--", start)) this.#readThrough("<!--", "-->");
    else this.#readThrough("<!", ">");
  }

  #startElement(): void {
    if (this.#open.length >= MAX_DEPTH)
      throw new XmlError(`its XML is nested deeper than the limit of ${MAX_DEPTH} levels`);
    if (++this.#elements > MAX_ELEMENTS)
      throw new XmlError(`its XML has more than the limit of ${count(MAX_ELEMENTS, "element")}`);
    const tag = this.#knownTags.get(this.text.slice(this.#at, this.#find(">") + 1)) ?? this.#readStartTag();
    this.#at += tag.length;
    const { name, attributes } = tag;
    const element: XmlElement = { namespace: this.#namespaceOf(tag), name, attributes, children: [] };
    this.#root ??= element;
    this.#append(element);
    if (!tag.isEmpty) this.#open.push({ tag, element });
  }

  #endElement(): void {
    const expected = this.#open.pop()?.tag.qualifiedName;
    const written = this.#readThrough("</", ">");
    if (written !== expected && written.match(/[^ \t\r\n]+/)?.[0] !== expected)
      throw this.#malformed("Unexpected close tag");
  }

  #readStartTag(): StartTag {
    const { text } = this;
    const qualifiedName = matchAt(NAME, text, this.#at + 1)?.[0];
    if (!qualifiedName) throw this.#malformed("Invalid character in tag name");
    const attributes: Record<string, string> = {};
    let namespaces: Map<string, string> | undefined;
    let end = this.#at + 1 + qualifiedName.length;
    for (let match; (match = matchAt(ATTRIBUTE, text, end)); end += match[0].length) {
      const name = match[1]!;
      const value = decodeXML(decoded(match[2] ?? match[3]!));
      if (name.startsWith("xmlns")) (namespaces ??= new Map()).set(name.slice("xmlns:".length), value);
      else attributes[localName(name)] = value;
    }
    const ending = matchAt(TAG_END, text, end);
    if (!ending) throw this.#malformed("Attribute without a quoted value");

    const written = text.slice(this.#at, end + ending[0].length);
    const tag = {
      qualifiedName,
      prefix: qualifiedName.slice(0, Math.max(0, qualifiedName.indexOf(":"))),
      name: localName(qualifiedName),
      attributes,
      namespaces,
      isEmpty: ending[1] !== undefined,
      length: written.length,
    };
    if (written.length <= LONGEST_REMEMBERED_TAG) this.#knownTags.set(written, tag);
    return tag;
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

  /** Moves past the markup that begins here, and returns what it encloses. */
  #readThrough(opener: string, closer: string): string {
    const start = this.#at + opener.length;
    const end = this.#find(closer, start);
    this.#at = end + closer.length;
    return this.text.slice(start, end);
  }

  #find(markup: string, from = this.#at): number {
    const found = this.text.indexOf(markup, from);
    if (found >= 0) return found;
    throw this.#malformed(this.#root ? "Unclosed root tag" : "No element", this.text.length);
  }

  #malformed(cause: string, at = this.#at): XmlError {
    const line = this.text.slice(0, at).split("\n").length;
    return new XmlError(`its XML is not well-formed (${cause} on line ${line})`);
  }
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

function localName(name: ByteString): string {
  return decoded(name.slice(name.indexOf(":") + 1));
}
