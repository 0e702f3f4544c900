import { text } from "node:stream/consumers";
import { strToU8, zipSync } from "fflate";
import { importFiles } from "../../src/sources/files/works/import.js";
import { exportText } from "../../src/transfer/export.js";
import { fromLines } from "./cli.js";
import { scratchFile, scratchStore } from "./scratch.js";

/** The name says nothing of the format. */
export const fileOf = (content) => scratchFile("saved", content);

export const exported = (store, format = "jsonl") => text(exportText(store, "works", format));

export const worksIn = async (store) => fromLines(await exported(store));

/** Imports one file into an empty store. Messages come without the file's path. */
export async function imported(content, options = {}) {
  const [store, file] = [await scratchStore(), fileOf(content)];
  const report = await importFiles(store, [file], options);
  const messages = report.messages.map((message) => message.slice(file.length + 2));
  return { ...report, messages, works: await worksIn(store) };
}

export const problemsIn = async (content) => (await imported(content, { skipInvalid: true })).messages;

/** An XLSX workbook from sheets of rows. A cell is text, a number, a Date or null; a sheet may be raw XML. */
export function workbookOf(sheets) {
  const schemas = "http://schemas.openxmlformats.org";
  const relations = `${schemas}/officeDocument/2006/relationships`;
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, at) => write(at + 1, name)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="styles" Type="${relations}/styles" Target="styles.xml"/>${each((n) => `<Relationship Id="s${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowOf).join("");
    parts[`xl/worksheets/sheet${at + 1}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

function rowOf(cells, row) {
  const written = cells.map((cell, column) => {
    const address = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (cell === null) return "";
    if (cell instanceof Date) return `<c ${address} s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
    if (typeof cell === "number") return `<c ${address}><v>${cell}</v></c>`;
    return `<c ${address} t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${row + 1}">${written.join("")}</row>`;
}
