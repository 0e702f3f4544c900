import { dayOf } from "../../days.js";
import { readRulings } from "../../store/identity/decisions.js";
import { readDeclarations } from "../../store/identity/declarations.js";
import { Overtaken, Settlement } from "../../store/identity/settlement.js";
import { readEntityRecords } from "../../store/identity/entities.js";
import type { Store } from "../../store/store.js";
import { readWork, readWorks } from "../../store/works.js";
import { factsOfDeclarations } from "./declarations.js";
import type { Links } from "./entity.js";
import { FACT_FIELDS, FactCollector, type WorkFacts } from "./facts.js";
import { groupMentions, Identification } from "./identification.js";

/**
 * Brings people, venues, duplicates and citations up to date with the works and the decisions. It may be killed
 * at any moment or run by several processes at once: the next call finishes the job.
 */
export async function settleIdentity(store: Store): Promise<void> {
  for (;;) {
    const settlement = await Settlement.begin(store);
    if (!settlement) return;
    try {
      await settle(store, settlement);
      return;
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      await settlement.waitForOthers();
    }
  }
}

async function settle(store: Store, settlement: Settlement): Promise<void> {
  const works = await readFacts(store);
  const identification = await identify(store, works);
  await settlement.saveEntities(identification.takeChangedEntities());

  // References outweigh all the other facts together, so only one page of them is held at a time.
  const byKey = new Map<number, WorkFacts>();
  for (const work of works) byKey.set(work.key, work);
  for await (const page of readWorks(store, ["references"])) {
    const references = new Map(page.map((work) => [work.key, work.references]));
    const links: Links[] = [];
    for (const work of page.map(({ key }) => byKey.get(key))) {
      // It arrived after the facts were read, and is for the next run.
      if (!work) continue;
      for (const { key } of identification.recordsOf(work)) {
        if (!references.has(key))
          references.set(key, (await readWork(store, key, ["references"]))?.references);
      }
      links.push(identification.linksOf(work, ({ key }) => references.get(key) ?? []));
    }
    await settlement.saveLinks(links);
  }
  await settlement.unlinkDeletedWorks();
  await settlement.saveDoubtfulPairs(identification.doubtfulPairs);
  await settlement.finish();
}

async function identify(store: Store, works: WorkFacts[]): Promise<Identification> {
  const rulings = await readRulings(store);
  const declared = factsOfDeclarations(await readDeclarations(store), dayOf());
  const groupings = groupMentions(works.concat(declared), rulings);
  return new Identification(works, groupings, await readEntityRecords(store), rulings);
}

async function readFacts(store: Store): Promise<WorkFacts[]> {
  const collector = new FactCollector(dayOf());
  for await (const page of readWorks(store, FACT_FIELDS)) for (const record of page) collector.add(record);
  return collector.finish();
}
