import { viewCorpus, type CorpusView } from "../corpus/view.js";
import { rosterStatements } from "../office/statements.js";
import { exclusionRule } from "../policy/rules.js";
import { readerHistories } from "../readers/histories.js";
import type { Settings } from "../settings/manifest.js";
import type { Store } from "../store/store.js";
import { venueStatements } from "../venues/statements.js";
import { withEmbeddings, type EmbeddingJob } from "./embed.js";

/** All that the site's models may learn from today. */
export async function trainingView(store: Store, settings: Settings, job: EmbeddingJob): Promise<CorpusView> {
  const isExcluded = exclusionRule(settings);
  const view = await viewCorpus(store, (work) => !isExcluded(work), {
    statements: [...(await rosterStatements(store)), ...(await venueStatements(store))],
    histories: await readerHistories(store, settings),
  });
  return withEmbeddings(view, store, settings, job);
}
