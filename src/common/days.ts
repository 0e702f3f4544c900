export const DAY_MS = 86_400_000;

/** The day in UTC as YYYY-MM-DD, which compares rightly as text. By default, today. */
export function dayOf(time = new Date()): string {
  return time.toISOString().slice(0, 10);
}
