import { ScholarmatchError } from "../../../common/errors.js";
import { OaiClient, type ClientOptions, type Query } from "../protocol/client.js";
import { BadPageError, isRefusal, NotOaiError, UnreachableError } from "../protocol/failures.js";
import { checkRedirect } from "../protocol/redirects.js";
import { parseAnswer } from "../protocol/response.js";
import type { XmlElement } from "../record.js";
import { likelyEndpoints, mentionedEndpoint } from "./address.js";

const IDENTIFY = { verb: "Identify" };
const GUESSES_AT_ONCE = 4;

export interface Endpoint {
  url: string;
  /** Its answer to Identify, if it has a usable one. */
  identity?: XmlElement;
}

/** Finds the endpoint at an address, or that of the site which the address belongs to. */
export async function discoverEndpoint(urls: URL[], options: ClientOptions): Promise<Endpoint> {
  const [url, plain] = urls;
  try {
    return await search(url!, options);
  } catch (error) {
    // A bad certificate is no reason to go on without one.
    if (!plain || !(error instanceof UnreachableError) || !error.passing) throw error;
    return search(plain, options);
  }
}

/** Makes sure that a known endpoint is there. If it has no answer to Identify, its lists may still work. */
export async function greetEndpoint(url: string, options: ClientOptions): Promise<Endpoint> {
  try {
    return await probe(new OaiClient(url, { ...options, retries: 1, impatient: true }), IDENTIFY);
  } catch (error) {
    if (isRefusal(error)) return { url };
    throw error;
  }
}

async function search(url: URL, patient: ClientOptions): Promise<Endpoint> {
  // Someone is waiting to hear whether the address is right. The wait still grows with the setting.
  const timeoutSeconds = Math.min(patient.timeoutSeconds, Math.max(8, patient.timeoutSeconds / 15));
  const options = { ...patient, timeoutSeconds, retries: 1, impatient: true };
  try {
    return await probe(new OaiClient(url.href, options), IDENTIFY);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const page = error instanceof NotOaiError ? error.page : undefined;
    const hasty = { ...options, retries: 0 };
    const found =
      (await firstToAnswer(await guesses(url, page), IDENTIFY, hasty)) ??
      (await firstToAnswer([url.href], { verb: "ListRecords", metadataPrefix: "oai_dc" }, hasty));
    if (found) return found;
    if (!page && !(error instanceof BadPageError && error.passing)) throw error;
    const reply =
      error instanceof BadPageError
        ? `its reply cannot be used, as ${error.fault}`
        : "it answers with something else";
    throw new ScholarmatchError(
      `${url.href} is not an OAI-PMH endpoint (${reply}) and none was found on that site; give the endpoint's own address, and have any firewall in front of it allow this harvester.`,
    );
  }
}

async function guesses(typed: URL, page: NotOaiError["page"]): Promise<string[]> {
  const urls = [typed, page?.url ?? typed].flatMap(likelyEndpoints);
  const mentioned = page && mentionedEndpoint(page.text);
  if (mentioned && !(await checkRedirect(page.url, mentioned))) urls.push(mentioned.href);
  return [...new Set(urls)];
}

async function firstToAnswer(
  urls: string[],
  query: Query,
  options: ClientOptions,
): Promise<Endpoint | undefined> {
  for (let start = 0; start < urls.length; start += GUESSES_AT_ONCE) {
    const batch = urls.slice(start, start + GUESSES_AT_ONCE);
    const outcomes = await Promise.allSettled(batch.map((url) => probe(new OaiClient(url, options), query)));
    options.signal.throwIfAborted();
    const answered = outcomes.find((outcome) => outcome.status === "fulfilled");
    if (answered) return answered.value;
  }
  return undefined;
}

/** Any OAI-PMH reply proves an endpoint, even an error or one that does not parse. */
async function probe(client: OaiClient, query: Query): Promise<Endpoint> {
  const envelope = await client.download(query);
  try {
    return { url: client.url, identity: parseAnswer(client.url, envelope, "Identify").answer };
  } catch (error) {
    if (isRefusal(error)) return { url: client.url };
    throw error;
  }
}
