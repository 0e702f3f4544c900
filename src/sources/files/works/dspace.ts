import type { Field } from "../../oai/formats/field.js";
import { createMapping } from "../../oai/mapping/mapping.js";
import { workFromFields } from "../../oai/mapping/reader.js";
import { spelledOut } from "../dates.js";
import { RowProblem, type Finding } from "../entry.js";
import type { OnUnknown } from "./format.js";

const TITLE = /^dc(?:terms)?\.title(?:\[|$)/i;
const COLUMN = /^([^[]*)(?:\[(.*)\])?$/s;
/** The id of an item that DSpace has yet to create. */
const NEW_ITEM = "+";

export function isDspaceHeader(columns: string[]): boolean {
  return columns.some((name) => TITLE.test(name));
}

/** Reads the rows of DSpace's metadata export by the same mapping as a harvest of that site. */
export function dspaceReader(columns: string[], onUnknown: OnUnknown): (cells: string[]) => Finding {
  const headings = columns.map((column) => {
    const [, name = column, language] = COLUMN.exec(column) ?? [];
    return { name: name.trim().toLowerCase(), language };
  });
  const mapping = createMapping("dspace");
  for (const { name } of headings) {
    if (name && name !== "id" && name !== "collection" && mapping(name).target === "ignore") onUnknown(name);
  }

  return (cells) => {
    const fields = cells.flatMap((cell, at) => fieldsOf(headings[at]!, cell));
    const valuesOf = (name: string): string[] =>
      fields.filter((field) => field.name === name).map(({ value }) => value);
    const id = [...valuesOf("id"), ...valuesOf("dc.identifier.uri")].find((value) => value !== NEW_ITEM);
    if (!id) throw new RowProblem("it has neither an id nor a dc.identifier.uri");
    const work = workFromFields(id, fields);
    if (!work) throw new RowProblem("it has no dc.title");
    return { work: { ...work, sets: valuesOf("collection").map(setOf) } };
  };
}

function fieldsOf(heading: Omit<Field, "value">, cell: string): Field[] {
  const values = cell.split("||").map((value) => value.trim());
  const isDate = heading.name.includes(".date");
  return values
    .filter(Boolean)
    .map((value) => ({ ...heading, ...withAuthority(isDate ? spelledOut(value) : value) }));
}

/** A controlled value is written as value::authority::confidence. */
function withAuthority(text: string): Pick<Field, "value" | "authority"> {
  const [value = "", ...key] = text.split("::");
  const confidence = key.pop() ?? "";
  if (key.length === 0 || !/^-?\d{1,3}$/.test(confidence)) return { value: text };
  return { value, authority: key.join("::") };
}

/** A collection's handle as DSpace spells it in OAI-PMH, so that excluding a set works for both. */
function setOf(handle: string): string {
  return `col_${handle.replace("/", "_")}`;
}
