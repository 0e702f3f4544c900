import type { Gate } from "../../policy/gate.js";
import { offerOf, type Offer } from "../../policy/offer.js";
import { TASKS } from "../../recommenders/tasks.js";
import type { LoadedModel } from "./models.js";
import type { Site } from "./site.js";

const OFFERS_KEPT = 16;

const kept = new WeakMap<LoadedModel, { gate: Gate; bySets: Map<string, Offer> }>();

/** An offer takes a pass over every work, so the latest few are kept until the gate or the model changes. */
export function currentOffer({ gate }: Site, loaded: LoadedModel, sets?: string[]): Offer {
  if (kept.get(loaded)?.gate !== gate) kept.set(loaded, { gate, bySets: new Map() });
  const { bySets } = kept.get(loaded)!;
  const key = JSON.stringify(sets ?? null);
  const offer =
    bySets.get(key) ?? offerOf(gate, loaded.index.keys, loaded.candidates, TASKS[loaded.task], sets);
  bySets.delete(key);
  bySets.set(key, offer);
  if (bySets.size > OFFERS_KEPT) bySets.delete(bySets.keys().next().value!);
  return offer;
}
