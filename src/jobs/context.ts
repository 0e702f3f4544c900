import type { Settings } from "../settings/manifest.js";
import type { Store } from "../store/store.js";

/** What a job is given to work with, in its own process. */
export interface JobContext {
  store: Store;
  dataFolder: string;
  settings: Settings;
  /** Aborts when the job is cancelled or its worker stops. The process is killed soon after. */
  signal: AbortSignal;
  progress: (step: string, done?: number, total?: number) => void;
  warn: (message: string) => void;
  /** The path of the file that was uploaded for it, under that file's own name. */
  file?: string;
}
