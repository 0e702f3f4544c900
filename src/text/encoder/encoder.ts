import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Piscina } from "piscina";
import { messageOf, ScholarmatchError } from "../../common/errors.js";
import { packagePath } from "../../common/package.js";
import { readEncoderFiles } from "./files.js";
import type { Downloading } from "./hub.js";
import type { Assignment } from "./worker.js";

export interface EncoderOptions extends Downloading {
  /** The most that it may use. Those beyond the first start when there is work for them. */
  threads?: number;
  /** Its threads end after this long without work, so that it need not be closed. */
  idleMs?: number;
}

/** A pretrained sentence encoder. It runs on threads of its own, because ONNX Runtime holds up the one it is on. */
export class Encoder {
  private constructor(
    readonly fingerprint: string,
    readonly dimensions: number,
    private readonly pool: Piscina<string[], Float32Array[]>,
  ) {}

  /** `name` is a Hugging Face name or a folder. */
  static async open(
    name: string,
    dataFolder: string,
    { threads = 1, idleMs, ...downloading }: EncoderOptions = {},
  ): Promise<Encoder> {
    const folder = folderOf(name, dataFolder);
    if (needsDownload(name, dataFolder)) {
      const { download } = await import("./hub.js");
      await download(name, folder, downloading);
    }
    const { Piscina } = await import("piscina");
    let pool: Encoder["pool"] | undefined;
    try {
      const files = await readEncoderFiles(folder);
      const workerData: Assignment = {
        ...files,
        prepared: resolve(dataFolder, "encoders", `${files.fingerprint}.onnx`),
      };
      const filename = packagePath("dist/text/encoder/worker.js");
      // The host's own flags, such as loaders, are not meant for these threads.
      pool = new Piscina({
        filename,
        workerData,
        execArgv: [],
        minThreads: idleMs ? 0 : 1,
        maxThreads: threads,
        idleTimeout: idleMs,
      });
      const [vector] = await pool.run(["A first text"]);
      return new Encoder(files.fingerprint, vector!.length, pool);
    } catch (error) {
      await pool?.close();
      if (error instanceof ScholarmatchError) throw error;
      throw new ScholarmatchError(
        `The encoder in ${folder} cannot be run (${messageOf(error).trim()}); replace its files, or set encoder.model to another sentence encoder in ONNX form.`,
        { cause: error },
      );
    }
  }

  /** A vector of unit length for each text. */
  embed(texts: string[]): Promise<Float32Array[]> {
    return this.pool.run(texts);
  }

  /** Lets the texts in hand finish first. */
  close(): Promise<void> {
    return this.pool.close();
  }
}

export function needsDownload(name: string, dataFolder: string): boolean {
  return isHubName(name) && !existsSync(folderOf(name, dataFolder));
}

function folderOf(name: string, dataFolder: string): string {
  return isHubName(name) && !existsSync(name)
    ? join(dataFolder, "encoders", name.replace("/", "--"))
    : resolve(name);
}

function isHubName(name: string): boolean {
  return /^\w[\w.-]*\/\w[\w.-]*$/.test(name);
}
