/** An error of the protocol, which is answered with status 200 and an `error` element. */
export class ProtocolError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const LIST = { required: ["metadataPrefix"], optional: ["from", "until", "set"], resumable: true };

const VERBS = {
  Identify: { required: [], optional: [], resumable: false },
  ListMetadataFormats: { required: [], optional: ["identifier"], resumable: false },
  ListSets: { required: [], optional: [], resumable: true },
  GetRecord: { required: ["identifier", "metadataPrefix"], optional: [], resumable: false },
  ListIdentifiers: LIST,
  ListRecords: LIST,
};

type Verb = keyof typeof VERBS;
type Argument = "identifier" | "metadataPrefix" | "from" | "until" | "set" | "resumptionToken";

export type OaiRequest = { verb: Verb } & Partial<Record<Argument, string>>;

/** Throws badVerb or badArgument unless the request is one that the protocol allows. */
export function readRequest(parameters: URLSearchParams): OaiRequest {
  const [verb = "", ...otherVerbs] = parameters.getAll("verb");
  if (!Object.hasOwn(VERBS, verb) || otherVerbs.length > 0) {
    throw new ProtocolError("badVerb", `Give one verb of ${Object.keys(VERBS).join(", ")}.`);
  }
  const rules = VERBS[verb as Verb];
  const resumes = rules.resumable && parameters.has("resumptionToken");
  const { required, optional } = resumes ? { required: ["resumptionToken"], optional: [] } : rules;
  const allowed = ["verb", ...required, ...optional];

  for (const [name, value] of parameters) {
    if (!allowed.includes(name)) throw badArgument(`The argument ${name} is not allowed in this request.`);
    if (!value || parameters.getAll(name).length > 1) throw badArgument(`Give ${name} one value.`);
  }
  const missing = required.find((name) => !parameters.has(name));
  if (missing) throw badArgument(`${verb} needs the argument ${missing}.`);

  const request = Object.fromEntries(parameters) as OaiRequest;
  checkPeriod(request);
  return request;
}

/** To the second, in UTC: the finest granularity of the protocol. */
export function datestampAt(time: Date): string {
  return `${time.toISOString().slice(0, 19)}Z`;
}

/** A day widened to a full datestamp, at the given time. A full datestamp stays as it is. */
export function toSeconds(date: string, time = "00:00:00"): string {
  return date.includes("T") ? date : `${date}T${time}Z`;
}

function checkPeriod({ from, until }: OaiRequest): void {
  for (const date of [from, until]) {
    if (date && !isDate(date)) throw badArgument(`${date} is neither YYYY-MM-DD nor YYYY-MM-DDThh:mm:ssZ.`);
  }
  if (!from || !until) return;
  if (from.length !== until.length) throw badArgument("from and until must have the same granularity.");
  if (from > until) throw badArgument("from must not be later than until.");
}

function isDate(date: string): boolean {
  const time = new Date(toSeconds(date));
  return !Number.isNaN(time.getTime()) && datestampAt(time) === toSeconds(date);
}

function badArgument(message: string): ProtocolError {
  return new ProtocolError("badArgument", message);
}
