import type { VenueFacts } from "../../venues/facts.js";

export interface VenueDetails {
  /** From the venue catalogue. A fact that is absent is unknown. */
  facts?: VenueFacts;
}

export interface VenueFilters {
  openAccess?: boolean;
  /** Fees are not converted, so one that is quoted only in other currencies counts as unknown. */
  maxFee?: { amount: number; currency?: string };
  agreement?: boolean;
  licences?: string[];
  indexes?: string[];
  rankings?: string[];
  languages?: string[];
  location?: string;
  minImpactFactor?: number;
  minH5?: number;
  maxWeeksToDecision?: number;
  maxWeeksToPublication?: number;
  upcomingDeadline?: boolean;
  includeUnknown?: boolean;
}
