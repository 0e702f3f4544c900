import { batchesOf, type Store } from "./store.js";

declare module "./store.js" {
  interface Tables {
    /** By the encoder's fingerprint and the text's digest. A vector is a signed byte for each dimension. */
    embeddings: { encoder: string; digest: string; vector: Uint8Array };
  }
}

const PAGE_SIZE = 10_000;

/** Those of the texts that have been embedded, by digest. */
export async function readEmbeddings(
  store: Store,
  encoder: string,
  digests: string[],
): Promise<Map<string, Int8Array>> {
  const vectors = new Map<string, Int8Array>();
  for (const batch of batchesOf(digests)) {
    const rows = await store
      .selectFrom("embeddings")
      .select(["digest", "vector"])
      .where("encoder", "=", encoder)
      .where("digest", "in", batch)
      .execute();
    for (const { digest, vector } of rows) vectors.set(digest, new Int8Array(vector));
  }
  return vectors;
}

export async function saveEmbeddings(
  store: Store,
  encoder: string,
  vectors: Map<string, Int8Array>,
): Promise<void> {
  for (const batch of batchesOf([...vectors])) {
    await store
      .insertInto("embeddings")
      .values(batch.map(([digest, vector]) => ({ encoder, digest, vector: Buffer.from(vector) })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Deletes what any encoder made of texts other than these. */
export async function pruneEmbeddings(store: Store, kept: Set<string>): Promise<void> {
  const encoders = await store.selectFrom("embeddings").select("encoder").distinct().execute();
  for (const { encoder } of encoders) {
    const own = store
      .selectFrom("embeddings")
      .select("digest")
      .where("encoder", "=", encoder)
      .orderBy("digest")
      .limit(PAGE_SIZE);
    let rows = await own.execute();
    while (rows.length > 0) {
      const stale = rows.map(({ digest }) => digest).filter((digest) => !kept.has(digest));
      for (const batch of batchesOf(stale))
        await store
          .deleteFrom("embeddings")
          .where("encoder", "=", encoder)
          .where("digest", "in", batch)
          .execute();
      rows = await own.where("digest", ">", rows.at(-1)!.digest).execute();
    }
  }
}
