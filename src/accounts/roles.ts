export const ROLES = { admin: "Admin", office: "Graduate office" };

export type Role = keyof typeof ROLES;

export interface User {
  /** As the change log will show it. */
  name: string;
  /** The graduate office reaches people, the roster and cohorts only. */
  role: Role;
}

export function isRole(text: string): text is Role {
  return Object.hasOwn(ROLES, text);
}
