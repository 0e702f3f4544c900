import type { Desk } from "./desk.js";

export type VenueFilters = object;
export type VenueDetails = object;
export const venueDesk: Desk = { schemas: {}, advise: () => ({}) };
