import { warn } from "../page.js";
import { dspace } from "./dspace.js";
import { dspace6 } from "./dspace6.js";
import { eprints } from "./eprints.js";
import { generic } from "./generic.js";
import type { Host } from "./host.js";
import { ojs } from "./ojs/ojs.js";

/** The first that recognises a page has it. */
const HOSTS: Host[] = [dspace, dspace6, eprints, ojs, generic];

/** The host with this name or, failing that, the page's. */
export function hostNamed(name: string | undefined): Host {
  const named = HOSTS.find((host) => host.name === name);
  if (name && !named) warn(`data-host must be one of ${HOSTS.map((host) => host.name).join(", ")}.`);
  return named ?? HOSTS.find((host) => host.recognises())!;
}
