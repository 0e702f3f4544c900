import type { Level } from "../corpus/degrees.js";

export const STATUSES = ["available", "full", "leave", "emeritus", "left", "deceased", "opted-out"] as const;
export type Status = (typeof STATUSES)[number];

export const SUPERVISING_ROLES = ["lead", "co-supervisor"] as const;
export type SupervisingRole = (typeof SUPERVISING_ROLES)[number];

/** What the graduate office says of one person. Days are YYYY-MM-DD. */
export interface RosterFacts {
  /** As the office writes it. */
  name: string;
  status: Status;
  leaveFrom?: string;
  /** The last day of the leave. */
  leaveUntil?: string;
  /** How many students they may have at once, and how many they have. */
  capacity?: number;
  load?: number;
  role?: SupervisingRole;
  /** The degrees that they may supervise. */
  degrees?: Level[];
  department?: string;
  institution?: string;
  place?: string;
  /** ISO 639 codes. */
  languages?: string[];
  url?: string;
  interests?: string;
  /** For the office alone, such as the reason for a leave. */
  note?: string;
}

export interface RosterEntry extends RosterFacts {
  /** The id that the person had when the entry was made. */
  person: number;
}

/** All that the public learns of status, leave and load. */
export const AVAILABILITIES = ["available", "unavailable", "unconfirmed"] as const;
export type Availability = (typeof AVAILABILITIES)[number];

export function mayBeOffered({ status }: RosterFacts): boolean {
  return status !== "left" && status !== "deceased" && status !== "opted-out";
}

export function availabilityOf(entry: RosterFacts | undefined, today: string): Availability {
  if (!entry) return "unconfirmed";
  const { status, capacity, load = 0 } = entry;
  if (!mayBeOffered(entry) || status === "full" || isOnLeave(entry, today)) return "unavailable";
  if (capacity !== undefined) return load < capacity ? "available" : "unavailable";
  return status === "emeritus" ? "unconfirmed" : "available";
}

/** The retired only co-supervise, unless the roster says otherwise. */
export function roleOf({ role, status }: RosterFacts): SupervisingRole {
  return role ?? (status === "emeritus" ? "co-supervisor" : "lead");
}

/** Dates, where there are any, outrank the status, so that a leave begins and ends by itself. */
function isOnLeave({ status, leaveFrom, leaveUntil }: RosterFacts, today: string): boolean {
  if (!leaveFrom && !leaveUntil) return status === "leave";
  return (leaveFrom ?? today) <= today && today <= (leaveUntil ?? today);
}
