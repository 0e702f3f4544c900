import { ScholarmatchError } from "../../../common/errors.js";
import { oneOf } from "../../../common/words.js";
import { readChoices, storeChoices } from "../../../store/mappings.js";
import type { Store } from "../../../store/store.js";
import { isPrivate } from "./mapping.js";
import { TARGETS, type Target } from "./targets.js";

const FIELD_NAME = /^[^\s.*]+(?:\.[^\s.*]+)+$/;

/** Maps a field of one source, in place of what the presets do with it. */
export async function chooseTarget(store: Store, source: number, name: string, use: string): Promise<Target> {
  const field = name.trim().toLowerCase();
  const targets = Object.keys(TARGETS) as Target[];
  const target = targets.find((each) => each.toLowerCase() === use.toLowerCase());
  if (!FIELD_NAME.test(field)) {
    throw new ScholarmatchError(
      `"${name}" is not the name of a field; \`scholarmatch mapping ${source}\` lists them.`,
    );
  }
  if (!target) throw new ScholarmatchError(`A field cannot be used as "${use}"; choose ${oneOf(targets)}.`);
  if (isPrivate(field)) {
    throw new ScholarmatchError(`${field} holds personal data, which is never stored; choose another field.`);
  }
  await storeChoices(store, source, { ...(await readChoices(store, source)), [field]: target });
  return target;
}

/** Gives one field, or all of them, back to the presets. Returns how many choices that undid. */
export async function resetChoices(store: Store, source: number, name?: string): Promise<number> {
  const choices = Object.entries(await readChoices(store, source));
  const kept = name === undefined ? [] : choices.filter(([field]) => field !== name.trim().toLowerCase());
  if (kept.length < choices.length) await storeChoices(store, source, Object.fromEntries(kept));
  return choices.length - kept.length;
}
