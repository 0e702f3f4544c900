// Builders of made-up records.
import { readRecord, workFromFields } from "../../../../src/sources/oai/mapping/reader.js";
import { parseXml } from "../../../../src/sources/oai/xml/parser.js";

const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** `{ "dc.title@en": ["A", "B"] }` as fields. */
export const fields = (values) =>
  Object.entries(values).flatMap(([key, given]) => {
    const [name, language] = key.split("@");
    return [given].flat().map((value) => ({ name, value, language }));
  });

export const dspaceWork = (values) =>
  workFromFields("w1", fields({ "dc.title": "Tides of clay", ...values }));

export const record = (xml, header = {}) => ({
  identifier: "oai:example.org:1",
  deleted: false,
  sets: [],
  metadata: parseXml(xml),
  ...header,
});

export const readXml = (xml, header) => readRecord(record(xml, header));

/** `{ title: "A", "description@en": ["B"] }` as an oai_dc record. */
export function dcRecord(values, header) {
  const elements = fields({ title: "Tides of clay", ...values }).map(
    ({ name, value, language }) =>
      `<dc:${name}${language ? ` xml:lang="${language}"` : ""}>${escape(value)}</dc:${name}>`,
  );
  const namespaces = `xmlns="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/"`;
  return record(`<dc ${namespaces}>${elements.join("")}</dc>`, header);
}

export const dcWork = (values, header) => readRecord(dcRecord(values, header));

export const pick = (work, expected) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, work[key]]));
