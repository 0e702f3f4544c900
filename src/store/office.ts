import { sql, type RawBuilder } from "kysely";
import type { RosterEntry, RosterFacts } from "../office/roster.js";
import { lastEntityId } from "./identity/entities.js";
import { advanceCounter, batchesOf, change, readCounter, type Store } from "./store.js";

export interface OptOut {
  person: number;
  /** One that came with a roster can be lifted by a roster; one that was asked for, only by hand. */
  origin: "roster" | "request";
  madeAt: string;
  /** The highest id of the time. Whoever turns up later under the same name may be the same person. */
  lastId: number;
}

export interface HiddenName extends Pick<OptOut, "lastId"> {
  person: number;
  spelling: string;
}

/** An advisor of a student, known from somewhere other than the site's theses. */
export interface LineageLink {
  student: number;
  advisor: number;
  /** Empty if it is not known. */
  degree: string;
  year: number | null;
}

/** All that the office has said of people, who are named by the ids that they had at the time. */
export interface OfficeRecords {
  roster: RosterEntry[];
  optOuts: OptOut[];
  hiddenNames: HiddenName[];
  lineage: LineageLink[];
}

declare module "./store.js" {
  interface Tables {
    /** `entry` is a `RosterFacts`, as JSON. */
    roster: { person: number; entry: string };
    opt_outs: OptOut;
    hidden_names: HiddenName;
    lineage: LineageLink;
  }
}

const MOST_ASKED_FOR = 500;

/** Rises whenever the office's records change. */
export function officeVersion(store: Store): Promise<number> {
  return readCounter(store, "office");
}

/** Rises whenever the roster changes in a way that only a training takes in. */
export function rosterTopicsVersion(store: Store): Promise<number> {
  return readCounter(store, "rosterTopics");
}

export async function markRosterTopicsChanged(store: Store): Promise<void> {
  await advanceCounter(store, "rosterTopics", 1);
}

/** All of them or, with `about`, at least those that name one of these ids. */
export async function readOfficeRecords(store: Store, about?: number[]): Promise<OfficeRecords> {
  const naming = (...columns: string[]): RawBuilder<boolean> => {
    if (about?.length === 0) return sql`false`;
    if (!about || about.length > MOST_ASKED_FOR) return sql`true`;
    const tests = columns.map((column) => sql`${sql.ref(column)} in (${sql.join(about)})`);
    return sql`${sql.join(tests, sql` or `)}`;
  };
  const roster = store.selectFrom("roster").selectAll().where(naming("person")).orderBy("person");
  const optOuts = store.selectFrom("opt_outs").selectAll().where(naming("person")).orderBy("person");
  const hiddenNames = store
    .selectFrom("hidden_names")
    .selectAll()
    .where(naming("person"))
    .orderBy("spelling");
  const lineage = store.selectFrom("lineage").selectAll().where(naming("student", "advisor"));
  return {
    roster: (await roster.execute()).map(({ person, entry }) =>
      Object.assign(JSON.parse(entry) as RosterFacts, { person }),
    ),
    optOuts: await optOuts.execute(),
    hiddenNames: await hiddenNames.execute(),
    lineage: await lineage.orderBy("student").orderBy("advisor").execute(),
  };
}

export function saveRosterEntries(store: Store, entries: RosterEntry[]): Promise<void> {
  return changeInBatches(store, entries, (transaction, batch) =>
    transaction
      .insertInto("roster")
      .values(batch.map(({ person, ...facts }) => ({ person, entry: JSON.stringify(facts) })))
      .onConflict((conflict) =>
        conflict.column("person").doUpdateSet((row) => ({ entry: row.ref("excluded.entry") })),
      ),
  );
}

export async function saveOptOuts(store: Store, people: number[], origin: OptOut["origin"]): Promise<void> {
  const made = { origin, madeAt: new Date().toISOString(), lastId: await lastEntityId(store) };
  await changeInBatches(store, people, (transaction, batch) =>
    transaction
      .insertInto("opt_outs")
      .values(batch.map((person) => ({ person, ...made })))
      .onConflict((conflict) =>
        origin === "request" ? conflict.column("person").doUpdateSet({ origin }) : conflict.doNothing(),
      ),
  );
}

export async function saveHiddenNames(store: Store, names: Omit<HiddenName, "lastId">[]): Promise<void> {
  const lastId = await lastEntityId(store);
  await changeInBatches(store, names, (transaction, batch) =>
    transaction
      .insertInto("hidden_names")
      .values(batch.map((name) => ({ ...name, lastId })))
      .onConflict((conflict) => conflict.doNothing()),
  );
}

export function saveLineage(store: Store, links: LineageLink[]): Promise<void> {
  return changeInBatches(store, links, (transaction, batch) =>
    transaction
      .insertInto("lineage")
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(["student", "advisor", "degree"])
          .doUpdateSet((row) => ({ year: row.ref("excluded.year") })),
      ),
  );
}

export function deleteRecordsOf(
  store: Store,
  table: "roster" | "opt_outs" | "hidden_names",
  people: number[],
): Promise<void> {
  return changeInBatches(store, people, (transaction, batch) =>
    transaction.deleteFrom(table).where("person", "in", batch),
  );
}

export function deleteLineage(store: Store, links: LineageLink[]): Promise<void> {
  return changeInBatches(store, links, (transaction, batch) =>
    transaction
      .deleteFrom("lineage")
      .where((row) =>
        row.or(batch.map(({ student, advisor, degree }) => row.and({ student, advisor, degree }))),
      ),
  );
}

async function changeInBatches<Item>(
  store: Store,
  items: Item[],
  statementFor: (transaction: Store, batch: Item[]) => { execute(): Promise<unknown> },
): Promise<void> {
  if (items.length === 0) return;
  await change(store, async (transaction) => {
    await advanceCounter(transaction, "office", 1);
    for (const batch of batchesOf(items)) await statementFor(transaction, batch).execute();
  });
}
