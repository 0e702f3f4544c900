import { decodeBuffer } from "encoding-sniffer";
import { ScholarmatchError } from "../../../common/errors.js";
import type { OaiRecord, XmlElement } from "../record.js";
import { childOf, childrenOf, descendantsOf, textOf } from "../xml/elements.js";
import { parseXml, XmlError } from "../xml/parser.js";
import { repairXml } from "../xml/repair.js";
import { BadPageError, OaiError } from "./failures.js";

const ROOT_START = /<((?:[\w.-]{1,40}:)?OAI-PMH)[\s>]/;
const TOKEN_START = /<(?:[\w.-]{1,40}:)?resumptionToken[\s>/]/g;
/** A token ends its page, so it lies within this many characters of the end. */
const TAIL_LENGTH = 65_536;

export interface OaiResponse {
  /** The server's clock. */
  date: string;
  errors: { code: string; message: string }[];
  /** The element named after the verb. */
  answer?: XmlElement;
  illegalCharacters: number;
  /** Whether some bytes were no text in the response's encoding. */
  misencoded: boolean;
}

export function decodeXml(bytes: Buffer): string {
  return decodeBuffer(bytes, { defaultEncoding: "utf-8" });
}

/** The OAI-PMH element without whatever a server printed around it, and whether its end tag arrived. */
export function findEnvelope(text: string): { xml: string; whole: boolean } | undefined {
  const start = ROOT_START.exec(text);
  if (!start) return undefined;
  const endTag = text.lastIndexOf(`</${start[1]!}`);
  // A second response that is cut short must not go unnoticed behind a whole one.
  const end =
    endTag > start.index && !ROOT_START.test(text.slice(endTag)) ? text.indexOf(">", endTag) + 1 : 0;
  return { xml: text.slice(start.index, end || undefined), whole: end > 0 };
}

export function parseResponse(envelope: string, verb: string): OaiResponse {
  const { xml, illegalCharacters } = repairXml(envelope);
  const root = parseXml(xml);
  return {
    date: textOf(childOf(root, "responseDate")),
    errors: childrenOf(root, "error").map((error) => ({
      code: error.attributes.code ?? "error",
      message: textOf(error),
    })),
    answer: childOf(root, verb),
    illegalCharacters,
    misencoded: xml.includes("\uFFFD"),
  };
}

/** As `parseResponse`, but anything other than an answer to the verb is thrown as a failure of the endpoint at `url`. */
export function parseAnswer(url: string, envelope: string, verb: string): OaiResponse {
  let response: OaiResponse;
  try {
    response = parseResponse(envelope, verb);
  } catch (error) {
    throw error instanceof XmlError ? new BadPageError(url, error.message) : error;
  }
  if (response.errors.length > 0) throw new OaiError(url, response.errors);
  if (!response.answer) throw new BadPageError(url, `it holds no answer to ${verb}`);
  return response;
}

/** Reads the resumption token without parsing the page, which may be slow to parse or not parse at all. */
export function peekToken(envelope: string): string | undefined {
  const tail = envelope.slice(-TAIL_LENGTH);
  const start = [...tail.matchAll(TOKEN_START)].at(-1)?.index;
  if (start === undefined) return undefined;
  try {
    return textOf(parseXml(repairXml(tail.slice(start)).xml)) || undefined;
  } catch {
    return undefined;
  }
}

/** The records of a ListRecords or GetRecord answer, or the bare headers of a ListIdentifiers answer. */
export function recordsOf(answer: XmlElement | undefined): OaiRecord[] {
  return childrenOf(answer)
    .filter(({ name }) => name === "header" || name === "record")
    .map((item) => (item.name === "header" ? readHeader(item) : readRecord(item)));
}

/** The records of a saved page: a whole OAI-PMH response, or `record` elements under any root. */
export function readSavedRecords(bytes: Buffer): OaiRecord[] {
  const text = decodeXml(bytes);
  const envelope = findEnvelope(text);
  try {
    if (envelope && !envelope.whole) throw new XmlError("it is cut short");
    // A file may hold several responses or records, one after the other.
    const root = parseXml(`<saved>${repairXml(envelope?.xml ?? text).xml}</saved>`);
    return descendantsOf(root, "record")
      .filter((record) => childOf(record, "header"))
      .map(readRecord);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new ScholarmatchError(`The saved page cannot be read, as ${error.message}; save it again.`);
  }
}

function readRecord(record: XmlElement): OaiRecord {
  const header = readHeader(childOf(record, "header"));
  if (!header.deleted) header.metadata = childOf(childOf(record, "metadata"));
  return header;
}

function readHeader(header: XmlElement | undefined): OaiRecord {
  return {
    identifier: textOf(childOf(header, "identifier")),
    datestamp: textOf(childOf(header, "datestamp")),
    deleted: header?.attributes.status === "deleted",
    sets: childrenOf(header, "setSpec").map(textOf).filter(Boolean),
  };
}
