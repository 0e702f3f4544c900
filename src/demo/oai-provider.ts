import express, { type Request, type RequestHandler } from "express";
import { FORMATS, type MetadataFormat } from "./oai/formats.js";
import {
  datestampOf,
  DEFAULT_DATESTAMP,
  nextPage,
  type ProvidedWork,
  resumeListing,
  startListing,
  unknownToken,
} from "./oai/paging.js";
import { datestampAt, type OaiRequest, ProtocolError, readRequest } from "./oai/request.js";
import { element, SCHEMA_INSTANCE, textElements, type Xml } from "./oai/xml.js";

export type { ProvidedWork };

export interface Repository {
  name: string;
  /** Called for every request, so the works may change while they are served. */
  works: () => readonly ProvidedWork[];
  /** Names by set spec. */
  sets?: Record<string, string>;
  pageSize?: number;
}

const NAMESPACE = "http://www.openarchives.org/OAI/2.0/";
const ENVELOPE = {
  xmlns: NAMESPACE,
  "xmlns:xsi": SCHEMA_INSTANCE,
  "xsi:schemaLocation": `${NAMESPACE} ${NAMESPACE}OAI-PMH.xsd`,
};
const PAGE_SIZE = 100;

/** An OAI-PMH 2.0 endpoint that offers what DSpace does, in `dim` and `oai_dc`, by GET and POST. */
export function oaiProvider(repository: Repository): RequestHandler {
  const form = express.text({ type: "application/x-www-form-urlencoded", limit: "10kb" });
  return express.Router().use(form, (request, response) => {
    const [path, ...query] = request.originalUrl.split("?");
    const parameters = new URLSearchParams(formOf(request) ?? query.join("?"));
    const document = element("OAI-PMH", ENVELOPE, [
      element("responseDate", {}, datestampAt(new Date())),
      reply(repository, parameters, `${request.protocol}://${request.host}${path!}`),
    ]);
    response.type("text/xml").send(`<?xml version="1.0" encoding="UTF-8"?>\n${document.markup}\n`);
  });
}

function formOf({ body }: Request): string | undefined {
  return typeof body === "string" ? body : undefined;
}

function reply(repository: Repository, parameters: URLSearchParams, baseUrl: string): Xml[] {
  // The protocol echoes a request's arguments only if they are legal.
  let request: OaiRequest | undefined;
  let outcome: Xml;
  try {
    request = readRequest(parameters);
    outcome = element(request.verb, {}, answer(repository, request, baseUrl));
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
    outcome = element("error", { code: error.code }, error.message);
  }
  return [element("request", request ?? {}, baseUrl), outcome];
}

function answer(repository: Repository, request: OaiRequest, baseUrl: string): Xml[] {
  switch (request.verb) {
    case "Identify":
      return identify(repository, baseUrl);
    case "ListMetadataFormats":
      if (request.identifier) findWork(repository, request.identifier);
      return [...FORMATS].map(([metadataPrefix, { schema, namespace }]) =>
        element("metadataFormat", {}, textElements({ metadataPrefix, schema, metadataNamespace: namespace })),
      );
    case "ListSets":
      if (request.resumptionToken) throw unknownToken();
      return setsOf(repository).map(([setSpec, setName]) =>
        element("set", {}, textElements({ setSpec, setName })),
      );
    case "GetRecord":
      return [record(findWork(repository, request.identifier!), findFormat(request.metadataPrefix!))];
    case "ListIdentifiers":
      return list(repository, request, header);
    case "ListRecords":
      return list(repository, request, record);
  }
}

function identify({ name, works }: Repository, baseUrl: string): Xml[] {
  const datestamps = works().map(datestampOf);
  return textElements({
    repositoryName: name,
    baseURL: baseUrl,
    protocolVersion: "2.0",
    adminEmail: "repository@demo.example",
    earliestDatestamp: datestamps.reduce((one, other) => (other < one ? other : one), DEFAULT_DATESTAMP),
    deletedRecord: "transient",
    granularity: "YYYY-MM-DDThh:mm:ssZ",
  });
}

function list(
  repository: Repository,
  request: OaiRequest,
  write: (work: ProvidedWork, format: MetadataFormat) => Xml,
): Xml[] {
  if (request.set) setsOf(repository);
  const works = repository.works();
  const listing = request.resumptionToken
    ? resumeListing(request.resumptionToken)
    : startListing(works, request);
  if (request.resumptionToken && !FORMATS.has(listing.metadataPrefix)) throw unknownToken();
  const format = findFormat(listing.metadataPrefix);

  const { page, resumptionToken } = nextPage(works, listing, repository.pageSize ?? PAGE_SIZE);
  if (page.length === 0) throw new ProtocolError("noRecordsMatch", "No record matches the request.");
  return page.map((work) => write(work, format)).concat(resumptionToken ?? []);
}

function header(work: ProvidedWork): Xml {
  return element("header", { status: work.deleted ? "deleted" : undefined }, [
    textElements({ identifier: work.id, datestamp: datestampOf(work) }),
    work.sets?.map((spec) => element("setSpec", {}, spec)),
  ]);
}

function record(work: ProvidedWork, format: MetadataFormat): Xml {
  return element("record", {}, [
    header(work),
    work.deleted ? undefined : element("metadata", {}, format.write(work)),
  ]);
}

function findWork({ works }: Repository, identifier: string): ProvidedWork {
  const work = works().find(({ id }) => id === identifier);
  if (!work) throw new ProtocolError("idDoesNotExist", `There is no record ${identifier}.`);
  return work;
}

function findFormat(prefix: string): MetadataFormat {
  const format = FORMATS.get(prefix);
  if (!format) throw new ProtocolError("cannotDisseminateFormat", `The format ${prefix} is not offered.`);
  return format;
}

function setsOf({ sets = {} }: Repository): [spec: string, name: string][] {
  const entries = Object.entries(sets);
  if (entries.length === 0) throw new ProtocolError("noSetHierarchy", "This repository has no sets.");
  return entries;
}
