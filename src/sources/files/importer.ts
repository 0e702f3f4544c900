import type { Store } from "../../store/store.js";

export interface ImportOptions {
  /** Import the valid rows even if others are rejected. */
  skipInvalid?: boolean;
  /** The encoding of CSV and TSV files, instead of the one detected. */
  encoding?: string;
  /** Of venues: also add those journals of the whole DOAJ that the collection does not know. */
  addAll?: boolean;
  /** Told now and then how many records of a large file have been read. */
  onProgress?: (file: string, records: number) => void;
}

export interface Imported {
  /** One sentence, such as "3 venues added, 1 updated, 0 unchanged." */
  summary: string;
  /** Warnings and skipped rows, file by file. */
  messages: string[];
}

export type Importer = (store: Store, files: string[], options: ImportOptions) => Promise<Imported>;
