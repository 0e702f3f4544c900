// Downloads from Hugging Face, or from the mirror that HF_ENDPOINT names.
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { EnvHttpProxyAgent, fetch, type Dispatcher } from "undici";
import { messageOf, ScholarmatchError } from "../../common/errors.js";
import { GRAPHS, SETTINGS, TOKENIZER } from "./files.js";

const MOST_MEGABYTES = 2000;
const SILENCE_MS = 60_000;
const DRAFT = ".draft-";
const ABANDONED_AFTER_MS = 86_400_000;

export interface Downloading {
  /** Hears of the graph's megabytes as they arrive. */
  onProgress?: (done: number, total?: number) => void;
  signal?: AbortSignal;
}

/** The folder appears whole or not at all. */
export async function download(name: string, folder: string, options: Downloading): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  await mkdir(dirname(folder), { recursive: true });
  await removeAbandoned(dirname(folder));
  const draft = await mkdtemp(`${folder}${DRAFT}`);
  const get = (path: string): Promise<boolean> => {
    const heard = GRAPHS.includes(path) ? options : { signal: options.signal };
    return save(`${hub}/${name}/resolve/main/${path}`, join(draft, path), dispatcher, heard);
  };
  try {
    if (!(await get(TOKENIZER))) throw new Error(`there is no such model, or it has no ${TOKENIZER}`);
    for (const path of Object.values(SETTINGS)) await get(path);
    if (!(await get(GRAPHS[0]!)) && !(await get(GRAPHS[1]!)))
      throw new Error(`it has no ${GRAPHS.join(" or ")}`);
    await rename(draft, folder);
  } catch (error) {
    // Another process may have finished first.
    if (existsSync(folder)) return;
    const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error);
    throw new ScholarmatchError(
      `The encoder ${name} could not be downloaded from ${URL.parse(hub)?.host ?? hub} (${cause}); check the name and the network, or set encoder.model to a folder that holds it.`,
    );
  } finally {
    await dispatcher.destroy();
    await rm(draft, { recursive: true, force: true });
  }
}

/** Says whether there is such a file. */
async function save(
  url: string,
  path: string,
  dispatcher: Dispatcher,
  { onProgress, signal }: Downloading,
): Promise<boolean> {
  const { status, headers, body } = await fetch(url, { dispatcher, signal });
  if (status !== 200 || !body) {
    await body?.cancel();
    if (status === 404) return false;
    throw new Error(status === 401 ? "there is no such public model" : `it answered with status ${status}`);
  }
  // Kept, a proxy's login page would pass for the model from then on.
  if (headers.get("content-type")?.includes("html")) throw new Error("a web page came instead");

  const total = Math.ceil(Number(headers.get("content-length")) / 1e6) || undefined;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let megabytes = 0;
    for await (const chunk of chunks) {
      megabytes += chunk.length / 1e6;
      if (megabytes > MOST_MEGABYTES) throw new Error(`a file is larger than ${MOST_MEGABYTES} MB`);
      onProgress?.(Math.floor(megabytes), total);
      yield chunk;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  await pipeline(counted(body), createWriteStream(path, { flush: true }));
  return true;
}

/** A download that was killed leaves its draft behind. */
async function removeAbandoned(parent: string): Promise<void> {
  for (const name of (await readdir(parent)).filter((each) => each.includes(DRAFT))) {
    const { mtimeMs } = await stat(join(parent, name)).catch(() => ({ mtimeMs: Infinity }));
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS)
      await rm(join(parent, name), { recursive: true, force: true });
  }
}
