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
