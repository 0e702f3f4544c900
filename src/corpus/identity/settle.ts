import { dayOf } from "../../common/days.js";
import { readRulings } from "../../store/identity/decisions.js";
import { readDeclarations } from "../../store/identity/declarations.js";
import { readEntityRecords } from "../../store/identity/entities.js";
import { Overtaken, Settlement } from "../../store/identity/settlement.js";
import { batchesOf, type Store } from "../../store/store.js";
import { readWorks, readWorksByKey } from "../../store/works.js";
import { asCopy, COPY_FIELDS, type Copy } from "./copies.js";
import { factsOfDeclarations } from "./declarations.js";
import { possibleCopies } from "./duplicates.js";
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
  const { works, declared } = await readFacts(store);
  const identification = await identify(store, works, declared);
  await settlement.saveEntities(identification.takeChangedEntities());
  await linkWorks(store, works, identification, settlement);
  await settlement.unlinkDeletedWorks();
  await settlement.saveDoubtfulPairs(identification.doubtfulPairs);
  await settlement.finish();
}

async function readFacts(store: Store): Promise<{ works: WorkFacts[]; declared: WorkFacts[] }> {
  const collector = new FactCollector();
  for await (const page of readWorks(store, FACT_FIELDS)) for (const record of page) collector.add(record);
  const works = collector.finish();
  return { works, declared: factsOfDeclarations(await readDeclarations(store), collector) };
}

async function identify(store: Store, works: WorkFacts[], declared: WorkFacts[]): Promise<Identification> {
  const copies = await readCopies(store, possibleCopies(works));
  const rulings = await readRulings(store);
  const groupings = groupMentions(works.concat(declared), rulings);
  return new Identification(works, copies, groupings, await readEntityRecords(store), rulings);
}

async function readCopies(store: Store, works: WorkFacts[]): Promise<Copy[]> {
  const today = dayOf();
  const copies: Copy[] = [];
  for (const batch of batchesOf(works)) {
    const facts = byKey(batch);
    for (const record of await readWorksByKey(store, [...facts.keys()], COPY_FIELDS))
      copies.push(asCopy(facts.get(record.key)!, record, today));
  }
  return copies;
}

/** References outweigh all the other facts together, so only one page of them is held at a time. */
async function linkWorks(
  store: Store,
  works: WorkFacts[],
  identification: Identification,
  settlement: Settlement,
): Promise<void> {
  const facts = byKey(works);
  for await (const page of readWorks(store, ["references"])) {
    // A work that has arrived since the facts were read is left for the next run.
    const known = page.map(({ key }) => facts.get(key)).filter((work) => work !== undefined);
    const otherCopies = known.flatMap((work) => identification.otherCopiesOf(work).map(({ key }) => key));
    const citing = byKey(page.concat(await readWorksByKey(store, otherCopies, ["references"])));
    const referencesOf = ({ key }: WorkFacts): string[] => citing.get(key)?.references ?? [];
    await settlement.saveLinks(known.map((work) => identification.linksOf(work, referencesOf)));
  }
}

function byKey<Work extends { key: number }>(works: Work[]): Map<number, Work> {
  const keyed = new Map<number, Work>();
  for (const work of works) keyed.set(work.key, work);
  return keyed;
}
