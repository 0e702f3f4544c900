import { randomInt } from "node:crypto";
import { currentOffer } from "../../answers/serving/offers.js";
import type { Service } from "../../answers/serving/service.js";
import type { WorkSummary } from "../../corpus/catalogue/catalogue.js";
import type { TaskName } from "../../recommenders/tasks.js";

/** A work that may be shown, picked at random. Where the task suggests venues or people, it is by one of them. */
export function exampleWork({ site, models }: Service, task: TaskName): WorkSummary | undefined {
  const model = models.inService(task, site.settings);
  if (!model) return undefined;
  const { entities, works } = currentOffer(site, model);
  if (entities.length === 0) return anyOf(works, Boolean);
  const columns = anyOf(entities, ({ hasWorks }) => hasWorks)?.columns;
  return columns && works[columns[randomInt(columns.length)]!];
}

/** The first that qualifies from a random place on, which spares a pass over a million. */
function anyOf<Item>(items: Item[], qualifies: (item: Item) => boolean): Item | undefined {
  const start = randomInt(items.length || 1);
  for (let step = 0; step < items.length; step++) {
    const item = items[(start + step) % items.length]!;
    if (qualifies(item)) return item;
  }
  return undefined;
}
