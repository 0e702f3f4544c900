import { isMap, isScalar, parseDocument, visit, type Document } from "yaml";
import { ScholarmatchError } from "../common/errors.js";

/**
 * Lets `edit` change one top-level key, or add it. Printing a document moves its comments and indentation about,
 * so the rest of the file is copied instead, unless aliases or its form tie the parts together.
 */
export function editSection(file: string, key: string, edit: (document: Document) => void): string {
  const text = file.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const lines = text.split("\n");
  const { start, end, indent } = sectionOf(text, key) ?? { start: 0, end: lines.length, indent: "" };
  const section = parse(lines.slice(start, end).join("\n"));
  edit(section);
  const printed = section.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd().split("\n");
  const edited = [
    ...lines.slice(0, start),
    ...printed.map((line) => line && indent + line),
    ...lines.slice(end),
  ];
  return `${edited.join("\n").trimEnd()}\n`.replaceAll("\n", file.includes("\r\n") ? "\r\n" : "\n");
}

/** The lines that a key and its value take up. For an absent key, none, after the last value. */
function sectionOf(text: string, key: string): { start: number; end: number; indent: string } | undefined {
  const document = parse(text);
  const { contents } = document;
  if (!isMap(contents) || contents.flow || hasAliases(document)) return undefined;
  const keys = contents.items.map((pair) => pair.key).filter(isScalar);
  const linesBefore = (offset: number): string[] => text.slice(0, offset).split("\n");

  const at = keys.findIndex(({ value }) => value === key);
  const next = at < 0 ? undefined : keys[at + 1];
  const through = linesBefore(next?.range![0] ?? contents.range![1]);
  const end = through.findLastIndex((line) => /^\s*[^\s#]/.test(line)) + 1;
  const start = at < 0 ? end : linesBefore(keys[at]!.range![0]).length - 1;
  return { start, end, indent: linesBefore(contents.range![0]).at(-1)! };
}

function hasAliases(document: Document): boolean {
  let found = false;
  visit(document, { Alias: () => void (found = true) });
  return found;
}

function parse(text: string): Document {
  const document = parseDocument(text);
  const [error] = document.errors;
  if (!error) return document;
  // The rest of the message quotes the file, which may hold secrets.
  const [cause] = error.message.split(/:?\n/);
  throw new ScholarmatchError(`The configuration is not valid YAML (${cause!}); mend that and try again.`);
}
