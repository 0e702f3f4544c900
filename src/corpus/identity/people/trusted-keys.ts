import { commonest, distinct, groupBy, keyedBy, tally } from "../../../common/collections.js";
import type { PersonMention } from "../facts.js";
import { isGenerated } from "./keys.js";
import { compareNames } from "./likeness.js";

/** A person may change their name or write it in two scripts. A key on more names than this is a placeholder. */
const MOST_UNRELATED_NAMES = 3;
const FEWEST_GENERATED = 3;

/** The mentions whose key is a mistake or says nothing. One wrong key would fuse two people's whole records. */
export function withUntrustedKeys(mentions: PersonMention[]): Set<PersonMention> {
  const keyed = mentions.filter(({ key }) => key !== undefined);
  const byForm = keyedBy(keyed, ({ name }) => name.form);
  const usualKeys = new Map(
    [...byForm].map(([form, group]) => [form, commonest(group.map(({ key }) => key))]),
  );
  const uses = tally(keyed.map(({ key }) => key));

  const misplaced = groupBy(keyed, ({ key }) => key).flatMap((bearers) => {
    const owner = commonest(bearers.map(({ name }) => name));
    const strangers = bearers.filter(({ name }) => !compareNames(name, owner));
    const unrelated = strangers.filter(({ name }) => !name.words.some((word) => owner.words.includes(word)));
    if (distinct(unrelated.map(({ name }) => name.form)).length > MOST_UNRELATED_NAMES) return bearers;
    const ownWorks = new Set(bearers.filter(({ name }) => name === owner).map(({ work }) => work));
    return strangers.filter(({ name, key, work }) => usualKeys.get(name.form) !== key || ownWorks.has(work));
  });
  const generated = [...byForm.values()].flatMap((group) => {
    const usedOnce = group.filter(({ key }) => isGenerated(key!) && uses.get(key) === 1);
    return usedOnce.length >= FEWEST_GENERATED ? usedOnce : [];
  });
  return new Set([...misplaced, ...generated]);
}
