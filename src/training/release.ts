import {
  folderOf,
  HELD_BACK_ALERT,
  type Bundle,
  type BundledModel,
  type Bundles,
  type Warn,
} from "../bundles/bundles.js";
import { clearAlert, raiseAlert } from "../store/jobs/alerts.js";
import type { Store } from "../store/store.js";
import { clearlyWorse } from "./hold-back.js";
import type { TrainingOptions } from "./options.js";

export interface Release {
  fresh: Bundle;
  /** The folders of the models that were to be trained, whether or not they could be. */
  attempted: Set<string>;
}

/** Puts fresh models into service, but for those that are clearly worse. Says what it held back, if anything. */
export async function release(
  store: Store,
  bundles: Bundles,
  { fresh, attempted }: Release,
  { force, afresh }: TrainingOptions,
  warn: Warn,
): Promise<string | undefined> {
  const serving = force ? [] : ((await bundles.inService())?.models ?? []);
  const objections = serving.flatMap((current) => {
    if (!attempted.has(folderOf(current))) return [];
    const successor = fresh.models.find((model) => folderOf(model) === folderOf(current));
    const hasOtherMethod = !successor && fresh.models.some(({ task }) => task === current.task);
    const reason = hasOtherMethod ? undefined : clearlyWorse(successor, current);
    return reason ? [{ task: current.task, reason }] : [];
  });
  const isHeld = ({ task }: BundledModel): boolean => objections.some((each) => each.task === task);
  const outlives = (old: BundledModel): boolean =>
    !afresh && !attempted.has(folderOf(old)) && !isBlendedIn(old, fresh);

  if (objections.length === 0) {
    const id = await bundles.publish(fresh, outlives, warn);
    await (afresh ? bundles.purge(id) : bundles.prune());
    if (fresh.inputs) await clearAlert(store, HELD_BACK_ALERT);
    return undefined;
  }

  const sound = fresh.models.filter((model) => !isHeld(model));
  if (sound.length > 0) {
    await bundles.publish({ models: sound, files: fresh.files }, (old) => isHeld(old) || outlives(old), warn);
  }
  const heldBack = objections.map(({ task, reason }) => `${task}: ${reason}`).join("; ");
  const id = await bundles.publish({ ...fresh, heldBack }, outlives, warn);
  const message = `A new model was held back (${heldBack}), and the one before goes on serving. Check the sources and their mapping or, if the change is meant, put bundle ${id} into service in the console or with \`scholarmatch models use ${id}\`.`;
  await raiseAlert(store, HELD_BACK_ALERT, message);
  await bundles.prune();
  return message;
}

/** A blend's members answer under their own names, so an older model of such a name has had its day. */
function isBlendedIn({ task, method }: BundledModel, { files }: Bundle): boolean {
  return files.has(`${folderOf({ task, method: "blend" })}/${method}.candidates.i32`);
}
