import type { Express } from "express";
import { newSetupSecret } from "../../../accounts/accounts.js";
import type { Site } from "../../../answers/serving/site.js";

/** A new one-time link, under `publicUrl` or else `origin`. Nothing, once there is an admin. */
export async function setupLink(
  { store, settings }: Site,
  router: Express,
  origin = "",
): Promise<string | undefined> {
  const secret = await newSetupSecret(store);
  const home = settings.publicUrl || origin + router.path();
  return secret && `${home.replace(/\/$/, "")}/admin/setup?token=${secret}`;
}

export function invitation(link: string): string {
  return `To make the console's first account, open this one-time link within a day: ${link}`;
}
