import type { Router } from "express";
import type { Service } from "../../answers/serving/service.js";

export const MENU_GROUPS = ["Status", "Records", "People", "Models", "Site"] as const;

/** One entry of the console's menu. Its routes are reached only after the login, role and CSRF checks. */
export interface Screen {
  /** Below /admin, such as "/roster". */
  path: string;
  label: string;
  group: (typeof MENU_GROUPS)[number];
  /** Admins reach every screen; this opens it to the graduate office too. */
  forOffice?: boolean;
  /** Lets its forms send one file, in a field named "file", of at most this many megabytes. */
  uploadMegabytes?: number;
  routes(router: Router, service: Service): void;
}
