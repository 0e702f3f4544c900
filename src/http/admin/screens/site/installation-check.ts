import { isIP } from "node:net";
import type { Request } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { Network, type Reply } from "../../../../sources/oai/protocol/network.js";
import { siteMark } from "../../../health.js";
import { withinAny } from "../../../proxies.js";

const PATIENCE_SECONDS = 10;
const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|internal|lan)$/;
const isPrivate = withinAny([
  "127.0.0.0/8",
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "::1",
  "fc00::/7",
]);

export interface Finding {
  subject: string;
  passed: boolean;
  /** What was seen, and if that is a fault, what to do. */
  detail: string;
  /** An origin that one click could admit. */
  admissible?: string;
}

/** Whether pages at `hostOrigin` can show widgets, as far as this server can tell. `request` is the admin's own. */
export async function checkInstallation(
  site: Site,
  request: Request,
  hostOrigin: string,
): Promise<Finding[]> {
  const { publicUrl } = site.settings;
  const rest = [checkOrigin(site, hostOrigin), checkProxy(request)];
  if (!publicUrl) {
    const detail = "Set publicUrl in the settings to the address at which visitors reach Scholarmatch.";
    return [{ subject: "Public address", passed: false, detail }, ...rest];
  }
  const home = new URL(publicUrl.replace(/\/?$/, "/"));
  return [checkAddress(home), checkScheme(home), await checkReach(site, home), ...rest];
}

function checkAddress({ href, hostname }: URL): Finding {
  const host = hostname.replace(/^\[|\]$/g, "");
  const isLocal = isIP(host) ? isPrivate(host) : LOCAL_NAME.test(host);
  const detail = isLocal
    ? `${hostname} cannot be reached from outside your machine or network; set publicUrl to a public name.`
    : `Visitors are sent to ${href}`;
  return { subject: "Public address", passed: !isLocal, detail };
}

function checkScheme({ protocol }: URL): Finding {
  const passed = protocol === "https:";
  const detail = passed
    ? "The address uses HTTPS."
    : "Browsers refuse a plain HTTP script in an HTTPS page, and drafts would travel unencrypted; put a proxy with a certificate in front, and begin publicUrl with https://.";
  return { subject: "HTTPS", passed, detail };
}

async function checkReach(site: Site, home: URL): Promise<Finding> {
  const network = new Network();
  const get = (path: string): Promise<Reply> =>
    network.get(new URL(path, home), PATIENCE_SECONDS, new AbortController().signal);
  let fault: string | undefined;
  try {
    fault = faultOf(await get("healthz?site"), await get("widget.js"), await siteMark(site));
  } catch (error) {
    if (!(error instanceof ScholarmatchError)) throw error;
    // The advice after the cause is meant for a harvest.
    fault = `${error.message.split(";")[0]!}; check the name, the certificate, the firewall and the proxy.`;
  } finally {
    await network.close();
  }
  const detail =
    fault ?? "This server asked the public address, and got its own answer and the widgets’ script.";
  return { subject: "Reachable", passed: !fault, detail };
}

function faultOf(health: Reply, script: Reply, mark: string): string | undefined {
  const failed = [health, script].find(({ status }) => status !== 200);
  if (failed)
    return `${failed.url.href} answers with status ${failed.status}; check that the proxy passes this path on.`;
  if (!Buffer.from(health.body).includes(mark))
    return `${health.url.href} is answered by something other than this installation; check publicUrl and the proxy.`;
  return undefined;
}

function checkOrigin(site: Site, origin: string): Finding {
  const subject = "Your site is admitted";
  if (site.admits(origin))
    return { subject, passed: true, detail: `Pages at ${origin} may ask for suggestions.` };
  const detail = `Browsers will refuse suggestions to pages at ${origin} until it is in allowedOrigins.`;
  return { subject, passed: false, detail, admissible: origin };
}

function checkProxy(request: Request): Finding {
  const subject = "Visitors are told apart";
  if (request.ips.length > 0)
    return { subject, passed: true, detail: "Your proxy’s word on each visitor’s address is believed." };
  if (!request.get("X-Forwarded-For"))
    return { subject, passed: true, detail: "No proxy has named itself in your request." };
  const detail = `Your request came through a proxy at ${request.ip!.replace("::ffff:", "")} that is not trusted, so all visitors share one rate limit; add it to trustedProxies in the settings.`;
  return { subject, passed: false, detail };
}
