import type { Work } from "../../corpus/work.js";
import { element, SCHEMA_INSTANCE, type Xml } from "./xml.js";

export interface MetadataFormat {
  schema: string;
  namespace: string;
  write(work: Work): Xml;
}

/** One value as DSpace stores it, under a name such as dc.contributor.advisor. */
interface Field {
  name: string;
  value: string;
  language?: string;
  authority?: string;
}

const OAI_DC: MetadataFormat = {
  schema: "http://www.openarchives.org/OAI/2.0/oai_dc.xsd",
  namespace: "http://www.openarchives.org/OAI/2.0/oai_dc/",
  write: (work) =>
    element(
      "oai_dc:dc",
      { ...declarations("oai_dc", OAI_DC), "xmlns:dc": "http://purl.org/dc/elements/1.1/" },
      fieldsOf(work).map(dublinCoreElement),
    ),
};

const DIM: MetadataFormat = {
  schema: "http://www.dspace.org/schema/dim.xsd",
  namespace: "http://www.dspace.org/xmlns/dspace/dim",
  write: (work) => element("dim:dim", declarations("dim", DIM), fieldsOf(work).map(dimField)),
};

/** By metadata prefix. */
export const FORMATS = new Map([
  ["oai_dc", OAI_DC],
  ["dim", DIM],
]);

function declarations(prefix: string, { namespace, schema }: MetadataFormat): Record<string, string> {
  return {
    [`xmlns:${prefix}`]: namespace,
    "xmlns:xsi": SCHEMA_INSTANCE,
    "xsi:schemaLocation": `${namespace} ${schema}`,
  };
}

function dimField({ name, value, language, authority }: Field): Xml {
  const [mdschema, elementName, qualifier] = name.split(".");
  return element(
    "dim:field",
    { mdschema, element: elementName, qualifier, lang: language, authority },
    value,
  );
}

/** As in DSpace, qualifiers and other schemas are lost: an advisor becomes one contributor among others. */
function dublinCoreElement({ name, value, language }: Field): Xml | undefined {
  const [schema, elementName] = (name === "dc.contributor.author" ? "dc.creator" : name).split(".");
  return schema === "dc" ? element(`dc:${elementName!}`, { "xml:lang": language }, value) : undefined;
}

function fieldsOf(work: Work): Field[] {
  return [
    ...[work, ...(work.translations ?? [])].flatMap(({ title, abstract, keywords, language }) => [
      ...values(title === work.title ? "dc.title" : "dc.title.alternative", title, language),
      ...values("dc.description.abstract", abstract, language),
      ...values("dc.subject", keywords, language),
    ]),
    ...people("dc.contributor.author", work.authors, work.authorIds),
    ...people("dc.contributor.advisor", work.advisors, work.advisorIds),
    ...people("dc.contributor.committeeMember", work.committee),
    ...values("dc.contributor.department", work.department),
    ...values("dc.date.issued", work.year?.toString()),
    ...values("dc.date.embargo", work.embargoUntil),
    ...values("dc.type", work.type),
    ...values("dc.language.iso", work.language),
    ...values("dc.identifier.uri", work.url),
    ...values("dc.identifier.uri", work.urls),
    ...values("dc.identifier.doi", work.doi),
    ...values("dc.identifier.issn", work.issn),
    ...values("dc.relation.ispartof", work.venue),
    ...values("dc.relation.references", work.references),
    ...values("dc.rights.accessRights", work.access && `info:eu-repo/semantics/${work.access}Access`),
    ...values("thesis.degree.level", work.degree),
    ...values("thesis.degree.grantor", work.institution),
  ];
}

function values(name: string, given: string | string[] = [], language?: string): Field[] {
  return [given].flat().flatMap((value) => (value ? { name, value, language } : []));
}

function people(name: string, names: string[] = [], ids: string[] = []): Field[] {
  return names.map((value, index) => ({ name, value, authority: ids[index] || undefined }));
}
