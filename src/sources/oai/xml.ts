import { Parser } from "xml2js";
import { messageOf, ScholarmatchError } from "../../errors.js";
import { count } from "../../words.js";
import type { XmlElement } from "./record.js";

export const MAX_DEPTH = 100;
const MAX_ELEMENTS = 1_000_000;

/** The message is a clause, such as "it is nested too deep", for the caller to say of a file or a page. */
export class XmlError extends ScholarmatchError {
  override readonly name = "XmlError";
}

/** What xml2js makes of an element or a run of text. Its keys are none that an element could be named. */
interface ParsedNode {
  "#name": string;
  "#text"?: string;
  "#attributes"?: Record<string, string>;
  "#children"?: ParsedNode[];
}

/** The namespace declarations in force, innermost first. */
interface Scope {
  attributes: Record<string, string>;
  outer?: Scope;
}

/** Parses a document up to the end of its root element. Entities that a DTD declares are never expanded. */
export function parseXml(text: string): XmlElement {
  let elements = 0;
  const withinLimits = (name: string): string => {
    if (parser.saxParser.tags.length > MAX_DEPTH) {
      throw new XmlError(`its XML is nested deeper than the limit of ${MAX_DEPTH} levels`);
    }
    if (++elements > MAX_ELEMENTS) {
      throw new XmlError(`its XML has more than the limit of ${count(MAX_ELEMENTS, "element")}`);
    }
    return name;
  };
  const parser = new Parser({
    explicitRoot: false,
    explicitChildren: true,
    preserveChildrenOrder: true,
    charsAsChildren: true,
    includeWhiteChars: true,
    attrkey: "#attributes",
    charkey: "#text",
    childkey: "#children",
    tagNameProcessors: [withinLimits],
  }) as Parser & { saxParser: { tags: unknown[] } };

  let root: ParsedNode | undefined;
  let fault: unknown;
  parser.on("end", (node: ParsedNode | null) => (root ??= node ?? undefined));
  // Left alone, xml2js reads on past an error.
  parser.on("error", (error: Error) => {
    fault ??= error;
    throw error;
  });
  try {
    parser.parseString(text);
  } catch (error) {
    fault ??= error;
  }
  if (root) return resolve(root);
  if (fault instanceof XmlError) throw fault;
  const [cause, line] = messageOf(fault ?? "No element").split(/\n(?:Line: )?/);
  const place = line ? ` on line ${Number(line) + 1}` : "";
  throw new XmlError(`its XML is not well-formed (${cause!.slice(0, 80)}${place})`);
}

/** xml2js can resolve namespaces too, but refuses a page over one undeclared prefix, which feeds often have. */
function resolve(node: ParsedNode, outer?: Scope): XmlElement {
  const written = node["#attributes"];
  const scope = written ? { attributes: written, outer } : outer;
  const attributes: Record<string, string> = {};
  for (const name in written) if (!name.startsWith("xmlns")) attributes[localName(name)] = written[name]!;
  const children = (node["#children"] ?? []).map((child) =>
    child["#name"] === "__text__" ? (child["#text"] ?? "") : resolve(child, scope),
  );
  return {
    namespace: namespaceOf(node["#name"], scope),
    name: localName(node["#name"]),
    attributes,
    children,
  };
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function namespaceOf(name: string, innermost: Scope | undefined): string {
  const colon = name.indexOf(":");
  const declaration = colon < 0 ? "xmlns" : `xmlns:${name.slice(0, colon)}`;
  for (let scope = innermost; scope; scope = scope.outer) {
    const namespace = scope.attributes[declaration];
    if (namespace !== undefined) return namespace;
  }
  return "";
}

/** The child elements, or those with one local name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== "string" && (name === undefined || child.name === name),
  );
}

/** The first child element, or the first with one local name. */
export function childOf(parent: XmlElement | undefined, name?: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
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
  return typeof node === "string" ? node : node.children.map(untrimmedText).join("");
}
