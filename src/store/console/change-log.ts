import { advanceCounter, type Store } from "../store.js";

export interface LogEntry {
  id: number;
  at: string;
  who: string;
  /** The console's screen, or the command. */
  area: string;
  what: string;
}

declare module "../store.js" {
  interface Tables {
    change_log: LogEntry;
  }
}

export async function logChange(store: Store, entry: Pick<LogEntry, "who" | "area" | "what">): Promise<void> {
  const id = await advanceCounter(store, "logEntry", 1);
  await store
    .insertInto("change_log")
    .values({ ...entry, id, at: new Date().toISOString() })
    .execute();
}

/** Newest first. */
export function listChanges(store: Store): Promise<LogEntry[]> {
  return store.selectFrom("change_log").selectAll().orderBy("id", "desc").execute();
}

/** The entries that hold any of a person's spellings or ids as whole words. */
export async function changesMentioning(store: Store, names: string[]): Promise<LogEntry[]> {
  const mention = mentionOf(names);
  return (await listChanges(store)).filter(({ what }) => what.search(mention) >= 0);
}

/** Takes an erased person out of the log, and leaves who did what when. */
export async function redactChanges(store: Store, names: string[]): Promise<void> {
  const mention = mentionOf(names);
  for (const { id, what } of await changesMentioning(store, names)) {
    const redacted = what.replace(mention, "[erased]");
    await store.updateTable("change_log").set({ what: redacted }).where("id", "=", id).execute();
  }
}

/** Matches any of the names as whole words, in any case. With no name, it matches nothing. */
export function mentionOf(names: string[]): RegExp {
  const longestFirst = names.filter(Boolean).sort((a, b) => b.length - a.length);
  const choices = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices || "(?!)"})(?![\\p{L}\\p{N}])`, "giu");
}
