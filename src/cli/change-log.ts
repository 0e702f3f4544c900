import type { Store } from "../store/store.js";

/** Writes a sentence to the console's change log, and gives it back to be shown. */
export async function logCommand(store: Store, area: string, what: string): Promise<string> {
  const { logChange } = await import("../store/console/change-log.js");
  await logChange(store, { who: "command line", area, what });
  return what;
}
