import { setTimeout } from "node:timers/promises";

/** Repeats a check until it passes, for changes that a server picks up by itself. */
export async function eventually(check, attempts = 200) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await check();
    } catch (error) {
      if (attempt === attempts) throw error;
      await setTimeout(50);
    }
  }
}
