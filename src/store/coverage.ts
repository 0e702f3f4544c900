// What the works of each source hold. The expressions are those of the indexes works_by_traits and works_by_venue,
// to the letter, so that no work is read.
import { sql } from "kysely";
import type { Store } from "./store.js";

/** The live works of one source that are alike in these respects. SQLite gives a truth as 0 or 1. */
export interface Stratum {
  source: number;
  works: number;
  type: string | null;
  access: string | null;
  embargoUntil: string | null;
  lacksAbstract: boolean | number;
  lacksAdvisor: boolean | number;
  lacksVenue: boolean | number;
  lacksReferences: boolean | number;
}

export async function readStrata(store: Store): Promise<Stratum[]> {
  const { rows } = await sql<Stratum>`
    select source, substr(type, 1, 50) as type, substr(access, 1, 50) as access, "embargoUntil",
      (abstract is null) as "lacksAbstract", (advisors is null) as "lacksAdvisor",
      (venue is null) as "lacksVenue", ("references" is null) as "lacksReferences", count(*) as works
    from works where digest is not null group by 1, 2, 3, 4, 5, 6, 7, 8
  `.execute(store);
  return rows;
}

/** By source, how many spellings of venues there are, before any are merged. */
export async function countVenueNames(store: Store): Promise<Map<number, number>> {
  const { rows } = await sql<{ source: number; amount: number }>`
    select source, count(*) as amount
    from (select distinct source, substr(venue, 1, 500) from works where venue is not null) as names
    group by source
  `.execute(store);
  return new Map(rows.map(({ source, amount }) => [source, amount]));
}
