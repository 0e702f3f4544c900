import type { Imported, Importer, ImportOptions } from "../sources/files/importer.js";
import type { Store } from "../store/store.js";

/** Each is loaded when it is needed, so that the command line starts quickly. */
const IMPORTERS = {
  works: async () => (await import("./works.js")).importWorks,
  venues: async () => (await import("../venues/import.js")).importVenues,
  roster: async () => (await import("../office/import-roster.js")).importRoster,
  lineage: async () => (await import("../office/import-lineage.js")).importLineage,
  events: async () => (await import("../readers/import.js")).importEvents,
} satisfies Record<string, () => Promise<Importer>>;

export type ImportKind = keyof typeof IMPORTERS;
export const IMPORT_KINDS = Object.keys(IMPORTERS) as ImportKind[];

export async function importAs(
  kind: ImportKind,
  store: Store,
  files: string[],
  options: ImportOptions,
): Promise<Imported> {
  const importer = await IMPORTERS[kind]();
  return importer(store, files, options);
}
