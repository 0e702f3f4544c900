import type { Desk } from "./desk.js";

export type SupervisorFilters = object;
export type SupervisorDetails = object;
export const supervisorDesk: Desk = { schemas: {}, advise: () => ({}) };
