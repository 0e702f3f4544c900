import { count } from "../common/words.js";
import { settleIdentity } from "../corpus/identity/settle.js";
import { isCramped } from "../jobs/heap.js";
import type { Imported, ImportOptions } from "../sources/files/importer.js";
import { importFiles, type ImportReport } from "../sources/files/works/import.js";
import { hasLinks } from "../store/identity/entities.js";
import type { Store } from "../store/store.js";

export async function importWorks(store: Store, files: string[], options: ImportOptions): Promise<Imported> {
  const report = await importFiles(store, files, options);
  // A first import can outgrow the process that it began in. The next command is then given room to settle it.
  if ((await hasLinks(store)) || !(await isCramped(store))) await settleIdentity(store);
  return { summary: summaryOf(report), messages: report.messages };
}

function summaryOf({ added, updated, unchanged, deleted, rejected }: ImportReport): string {
  const parts = [
    `${count(added, "work")} added`,
    `${updated.toLocaleString("en")} updated`,
    `${unchanged.toLocaleString("en")} unchanged`,
  ];
  if (deleted > 0) parts.push(`${deleted.toLocaleString("en")} deleted`);
  if (rejected > 0) parts.push(`${count(rejected, "row")} skipped`);
  return `${parts.join(", ")}.`;
}
