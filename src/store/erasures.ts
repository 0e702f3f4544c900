import { mentionOf } from "./console/change-log.js";
import { entityRowOf } from "./identity/rows.js";
import { advanceCounter, batchesOf, change, type Store } from "./store.js";

declare module "./store.js" {
  interface Tables {
    erasures: { digest: string };
  }
}

export async function readErasures(store: Store): Promise<string[]> {
  return (await store.selectFrom("erasures").select("digest").execute()).map(({ digest }) => digest);
}

export async function addErasures(store: Store, digests: string[]): Promise<void> {
  for (const batch of batchesOf(digests)) {
    await store
      .insertInto("erasures")
      .values(batch.map((digest) => ({ digest })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Empties these people's records and deletes these decisions. A run that is settling identity is overtaken. */
export function forgetPeople(store: Store, ids: number[], decisions: number[]): Promise<void> {
  return change(store, async (transaction, revision) => {
    await advanceCounter(transaction, "identityVersion", 1);
    for (const id of ids) {
      const blank = entityRowOf({
        id,
        kind: "person",
        name: "",
        aliases: [],
        identifiers: [],
        works: [],
        workCount: 0,
      });
      await transaction
        .updateTable("entities")
        .set({ ...blank, revision })
        .where("id", "=", id)
        .execute();
      await transaction
        .deleteFrom("doubtful_pairs")
        .where((row) => row("first", "=", id).or("second", "=", id))
        .execute();
    }
    for (const batch of batchesOf(decisions))
      await transaction.deleteFrom("identity_decisions").where("id", "in", batch).execute();
  });
}

/** A job's input, warnings and result can all quote a name. */
export async function deleteEndedJobs(store: Store, mentioning: string[]): Promise<void> {
  const ended = await store
    .selectFrom("jobs")
    .selectAll()
    .where("endedAt", "is not", null)
    .where("kind", "<>", "erase")
    .execute();
  const mention = mentionOf(mentioning.map((name) => JSON.stringify(name).slice(1, -1)).concat(mentioning));
  for (const { id, input, warnings, result, error } of ended) {
    if ([input, warnings, result, error].join(" ").search(mention) >= 0)
      await store.deleteFrom("jobs").where("id", "=", id).execute();
  }
}
