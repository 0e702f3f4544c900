// Each text is embedded once. What is done is saved page by page, so an interrupted run loses only seconds.
import { hash } from "node:crypto";
import { availableParallelism } from "node:os";
import { ScholarmatchError } from "../common/errors.js";
import { rowsByKey, type CorpusView, type Embeddings } from "../corpus/view.js";
import type { JobContext } from "../jobs/context.js";
import { meanDirection, rounded } from "../math/dense.js";
import type { Settings } from "../settings/manifest.js";
import { pruneEmbeddings, readEmbeddings, saveEmbeddings } from "../store/embeddings.js";
import { clearAlert, raiseAlert } from "../store/jobs/alerts.js";
import { batchesOf, type Store } from "../store/store.js";
import { Encoder } from "../text/encoder/encoder.js";
import { encoderTexts } from "../text/encoder/texts.js";

export const ENCODER_ALERT = "encoder";
export const STEPS = { download: "Downloading the encoder", embed: "Embedding the works" };
export const EMBEDDING_THREADS = Math.min(availableParallelism(), 8);

const TEXTS_PER_TASK = 32;
const WORKS_PER_PAGE = TEXTS_PER_TASK * EMBEDDING_THREADS * 4;
const IDLE_MS = 10_000;

export type EmbeddingJob = Pick<JobContext, "dataFolder" | "progress" | "warn">;

/** The view with its works' embeddings. If the encoder is off, or cannot be had, the view as it is. */
export async function withEmbeddings(
  view: CorpusView,
  store: Store,
  settings: Settings,
  job: EmbeddingJob,
): Promise<CorpusView> {
  const encoder = await openOrAlert(settings["encoder.model"], store, job);
  return encoder ? { ...view, embeddings: await embedWorks(view, store, encoder, job) } : view;
}

async function openOrAlert(
  name: string,
  store: Store,
  { dataFolder, progress, warn }: EmbeddingJob,
): Promise<Encoder | undefined> {
  try {
    const onProgress = (done: number, total?: number): void => progress(STEPS.download, done, total);
    const encoder = name
      ? await Encoder.open(name, dataFolder, { threads: EMBEDDING_THREADS, idleMs: IDLE_MS, onProgress })
      : undefined;
    await clearAlert(store, ENCODER_ALERT);
    return encoder;
  } catch (error) {
    if (!(error instanceof ScholarmatchError)) throw error;
    const message = `${error.message} Until then, suggestions go by words alone.`;
    warn(message);
    await raiseAlert(store, ENCODER_ALERT, message);
    return undefined;
  }
}

async function embedWorks(
  view: CorpusView,
  store: Store,
  encoder: Encoder,
  { progress }: EmbeddingJob,
): Promise<Embeddings> {
  const { fingerprint, dimensions } = encoder;
  const rows = rowsByKey(view);
  const levels = new Int8Array(rows.size * dimensions);
  const inUse = new Set<string>();
  let page: { row: number; texts: string[] }[] = [];
  let done = 0;

  const embedPage = async (): Promise<void> => {
    const vectors = await embedOnce(
      page.flatMap(({ texts }) => texts),
      store,
      encoder,
    );
    for (const { row, texts } of page) {
      const mean = meanDirection(
        texts.map((text) => vectors.get(digestOf(text))!),
        dimensions,
      );
      levels.set(rounded(mean, dimensions).levels, row * dimensions);
    }
    progress(STEPS.embed, (done += page.length), rows.size);
    page = [];
  };
  for await (const work of view.archive.texts()) {
    const texts = encoderTexts(work);
    for (const text of texts) inUse.add(digestOf(text));
    if (rows.has(work.key)) page.push({ row: rows.get(work.key)!, texts });
    if (page.length === WORKS_PER_PAGE) await embedPage();
  }
  await embedPage();
  await pruneEmbeddings(store, inUse);

  return {
    encoder: fingerprint,
    dimensions,
    ofWork: (key) => levels.subarray(rows.get(key)! * dimensions, (rows.get(key)! + 1) * dimensions),
    async ofText(text) {
      const texts = encoderTexts(text);
      const kept = await readEmbeddings(store, fingerprint, texts.map(digestOf));
      return meanDirection(
        kept.size === texts.length ? [...kept.values()] : await encoder.embed(texts),
        dimensions,
      );
    },
  };
}

/** The texts' vectors by digest. Those that the store lacks are made, and added to it. */
async function embedOnce(texts: string[], store: Store, encoder: Encoder): Promise<Map<string, Int8Array>> {
  const kept = await readEmbeddings(store, encoder.fingerprint, texts.map(digestOf));
  const missing = [...new Set(texts)]
    .filter((text) => !kept.has(digestOf(text)))
    .sort((a, b) => b.length - a.length);
  const made = await Promise.all([...batchesOf(missing, TEXTS_PER_TASK)].map((some) => encoder.embed(some)));
  const fresh = new Map(
    made.flat().map((vector, at) => [digestOf(missing[at]!), rounded(vector, vector.length).levels]),
  );
  await saveEmbeddings(store, encoder.fingerprint, fresh);
  return new Map([...kept, ...fresh]);
}

function digestOf(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 22);
}
