import { setImmediate } from "node:timers/promises";
import type { SelectQueryBuilder } from "kysely";
import { FRONT_MATTER } from "../corpus/work.js";
import { readCounter, type Store, type Tables } from "./store.js";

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

export const NO_COVERAGE: Coverage = {
  works: 0,
  theses: 0,
  frontMatter: 0,
  embargoed: 0,
  withAbstract: 0,
  withAdvisor: 0,
  withVenue: 0,
  withReferences: 0,
  venueNames: 0,
};

const KEYS_A_TURN = 5000;

type Counts = Omit<Coverage, "venueNames">;
type Works = SelectQueryBuilder<Tables, "works", { source: number }>;

/** By source, for those that have works. A server may be the one asking, so other work gets its turns. */
export async function readCoverage(store: Store, today: string): Promise<Map<number, Coverage>> {
  const coverages = new Map<number, Coverage>();
  const venues = new Set<string>();
  const lastKey = await readCounter(store, "work");
  for (let from = 1; from <= lastKey; from += KEYS_A_TURN) {
    const works = store
      .selectFrom("works")
      .select("source")
      .where((row) => row.between("key", from, from + KEYS_A_TURN - 1))
      .where("digest", "is not", null);
    for (const { source, ...counts } of await countsOf(works, today)) {
      const coverage = coverages.get(source) ?? { ...NO_COVERAGE };
      // PostgreSQL gives counts as text.
      for (const [name, count] of Object.entries(counts)) coverage[name as keyof Counts] += Number(count);
      coverages.set(source, coverage);
    }
    const named = works.select("venue").where("venue", "is not", null).distinct();
    for (const { source, venue } of await named.execute()) {
      const [coverage, name] = [coverages.get(source), `${source} ${venue}`];
      if (coverage && !venues.has(name)) coverage.venueNames++;
      venues.add(name);
    }
    await setImmediate();
  }
  return coverages;
}

function countsOf(
  works: Works,
  today: string,
): Promise<({ source: number } & Record<keyof Counts, unknown>)[]> {
  return works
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
    ])
    .groupBy("source")
    .execute();
}
