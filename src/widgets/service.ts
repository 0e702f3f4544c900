import type { Answer, Query } from "../answers/types.js";
import type { Task } from "./hosts/host.js";
import { warn } from "./page.js";

/** The service answered, but with an error. */
export class Refusal extends Error {
  constructor(readonly status: number) {
    super();
  }
}

/** Whatever goes wrong is explained in the console, for the site's administrator. */
export async function askService(
  service: URL,
  task: Task,
  query: Query,
  signal: AbortSignal,
): Promise<Answer> {
  const response = await fetch(new URL(`api/v1/recommend/${task}`, service), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(query),
    referrerPolicy: "no-referrer",
    signal,
  }).catch((error: unknown) => {
    if (!signal.aborted) void explainSilence(service);
    throw error;
  });
  if (response.ok) return (await response.json()) as Answer;
  const { detail } = (await response.json().catch(() => ({}))) as { detail?: string };
  warn(detail ?? `${service.href} answered with status ${response.status}.`);
  throw new Refusal(response.status);
}

/** Browsers hide a refused origin from scripts. Every origin may read the API's description, so that tells. */
async function explainSilence(service: URL): Promise<void> {
  const isUp = await fetch(new URL("api/v1/openapi.json", service), { method: "HEAD" }).then(
    ({ ok }) => ok,
    () => false,
  );
  warn(
    isUp && service.origin !== location.origin
      ? `${location.origin} may not call ${service.href}. Add it to the setting allowedOrigins.`
      : `${service.href} is down, or this page's content security policy lacks it in connect-src.`,
  );
}
