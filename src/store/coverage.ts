import { FRONT_MATTER } from "../corpus/work.js";
import type { Store } from "./store.js";

/** How many of a source's live works there are, of some kinds and with some fields. */
export interface Coverage {
  works: number;
  theses: number;
  frontMatter: number;
  embargoed: number;
  withAbstract: number;
  withAdvisor: number;
  withVenue: number;
  withReferences: number;
  /** Distinct spellings, before any are merged. */
  venueNames: number;
}

/** `today` is a day as YYYY-MM-DD. */
export async function readCoverage(store: Store, source: number, today: string): Promise<Coverage> {
  const row = await store
    .selectFrom("works")
    .select(({ fn, eb }) => [
      fn.countAll().as("works"),
      fn.countAll().filterWhere("type", "=", "thesis").as("theses"),
      fn.countAll().filterWhere("type", "=", FRONT_MATTER).as("frontMatter"),
      fn
        .countAll()
        .filterWhere(
          eb("embargoUntil", ">", today).or(eb("embargoUntil", "is", null).and("access", "=", "embargoed")),
        )
        .as("embargoed"),
      fn.count("abstract").as("withAbstract"),
      fn.count("advisors").as("withAdvisor"),
      fn.count("venue").as("withVenue"),
      fn.count("references").as("withReferences"),
      fn.count("venue").distinct().as("venueNames"),
    ])
    .where("source", "=", source)
    .where("digest", "is not", null)
    .executeTakeFirstOrThrow();
  // PostgreSQL gives counts as text.
  const counts = Object.entries(row).map(([name, value]) => [name, Number(value)]);
  return Object.fromEntries(counts) as Record<keyof typeof row, number>;
}
