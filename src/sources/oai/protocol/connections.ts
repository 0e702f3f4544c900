import type { Settings } from "../../../settings/manifest.js";
import type { ClientOptions } from "./client.js";
import { Network } from "./network.js";

export interface ConnectionOptions {
  onWarning?: (message: string) => void;
  signal?: AbortSignal;
  /** The wait before a failed request is first sent again; a second unless given. */
  retryDelayMs?: number;
}

/** Runs `talk` with connections that are closed afterwards. */
export async function withConnections<T>(
  settings: Pick<Settings, "harvest.timeoutSeconds">,
  { onWarning, signal, retryDelayMs = 1000 }: ConnectionOptions,
  talk: (options: ClientOptions) => Promise<T>,
): Promise<T> {
  const network = new Network();
  try {
    return await talk({
      network,
      timeoutSeconds: settings["harvest.timeoutSeconds"],
      retries: 4,
      retryDelayMs,
      signal: signal ?? new AbortController().signal,
      warn: (message) => onWarning?.(message),
    });
  } finally {
    await network.close();
  }
}
