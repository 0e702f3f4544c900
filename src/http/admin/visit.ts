import type { Response } from "express";
import { ROLES, type User } from "../../accounts/roles.js";
import { digestOf } from "../../accounts/secrets.js";
import type { Site } from "../../answers/serving/site.js";
import { logChange } from "../../store/console/change-log.js";
import { setFlash } from "../../store/console/sessions.js";
import { csrfTokenOf } from "./forms.js";
import type { Login } from "./login/identify.js";
import { redirectTo, renderPage } from "./render.js";
import { MENU_GROUPS, type Screen } from "./screen.js";

/** One request by someone who is logged in. */
export interface Visit extends Login {
  site: Site;
  hostSettings: Record<string, unknown>;
  /** The screens that the user may open. */
  screens: Screen[];
  screen?: Screen;
}

export const visits = new WeakMap<Response, Visit>();

export function visitOf(response: Response): Visit {
  return visits.get(response)!;
}

export function userOf(response: Response): User {
  return visitOf(response).user;
}

/** Shows a view of views/admin. The layout takes `title`, and `lead` and `problem` if there are any. */
export async function show(response: Response, view: string, data: object = {}): Promise<void> {
  const { site, user, isHosted, secret, flash, screens, screen } = visitOf(response);
  if (flash) await setFlash(site.store, digestOf(secret), null);
  const menu = MENU_GROUPS.map((name) => ({ name, screens: screens.filter(({ group }) => group === name) }));
  renderPage(response, view, {
    title: screen?.label,
    siteName: site.settings["site.name"],
    menu: menu.filter((group) => group.screens.length > 0),
    screen,
    user: { ...user, isHosted, roleName: ROLES[user.role] },
    csrf: csrfTokenOf(secret),
    flash,
    ...data,
  });
}

/** Writes a sentence such as "Merged A and B." to the change log, under the user's name. */
export function record(response: Response, what: string): Promise<void> {
  const { site, user, screen } = visitOf(response);
  return logChange(site.store, { who: user.name, area: screen?.label ?? "Console", what });
}

/** Leads to a page below /admin, with a message at its top. */
export async function flash(response: Response, message: string, path: string): Promise<void> {
  const { site, secret } = visitOf(response);
  await setFlash(site.store, digestOf(secret), message);
  redirectTo(response, path);
}

/** How a form that changed something ends: logged, in force in this process, and confirmed on the page at `path`. */
export async function done(response: Response, what: string, path: string): Promise<void> {
  await record(response, what);
  await visitOf(response).site.refresh();
  await flash(response, what, path);
}
