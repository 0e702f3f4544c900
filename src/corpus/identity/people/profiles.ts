import { commonest, distinct, greatest, groupBy, indexBy } from "../collections.js";
import type { PersonMention } from "../facts.js";
import { partByCareer } from "./careers.js";
import { colleaguesOf } from "./context.js";
import { schemeOf } from "./keys.js";
import type { Name } from "./name.js";

/** Mentions of one name form that are taken for one person. */
export interface Profile {
  name: Name;
  mentions: PersonMention[];
  keys: string[];
}

type KeyOf = (mention: PersonMention) => string | undefined;

/** Parts the mentions of one name form, most prolific first, where there is evidence of namesakes. */
export function profilesOf(mentions: PersonMention[], keyOf: KeyOf): Profile[] {
  const inverted = mentions.filter(({ name }) => name.inverted);
  const name = commonest((inverted.length > 0 ? inverted : mentions).map((mention) => mention.name));
  const groups = mentions.some(keyOf) ? partByKeys(mentions, keyOf) : partByCareer(mentions, name);
  return groups
    .map((group) => ({ name, mentions: group, keys: distinct(group.map(keyOf)) }))
    .sort((a, b) => b.mentions.length - a.mentions.length);
}

/** A mention without the deciding key goes to the one namesake whose colleagues, or else department, it has. */
function partByKeys(mentions: PersonMention[], keyOf: KeyOf): PersonMention[][] {
  const rivals = new Set(greatest(groupBy(distinct(mentions.map(keyOf)), schemeOf), ({ length }) => length));
  if (rivals.size < 2) return [mentions];
  const decided = (mention: PersonMention): boolean => rivals.has(keyOf(mention) ?? "");
  const namesakes = groupBy(mentions.filter(decided), keyOf);
  const byTie = indexBy(namesakes, (group) => distinct(group.flatMap(tiesOf)));

  const undecided: PersonMention[] = [];
  for (const mention of mentions.filter((each) => !decided(each))) {
    const owners = (ties: string[]): PersonMention[][] =>
      distinct(ties.flatMap((tie) => byTie.get(tie)?.slice(0, 2) ?? []));
    const found = [owners(colleaguesOf(mention)), owners(placesOf(mention))].find(
      ({ length }) => length === 1,
    );
    (found?.[0] ?? undecided).push(mention);
  }
  return undecided.length === 0 ? namesakes : [...namesakes, undecided];
}

function placesOf({ work }: PersonMention): string[] {
  return distinct([work.department ?? work.institution]);
}

function tiesOf(mention: PersonMention): string[] {
  return [...colleaguesOf(mention), ...placesOf(mention)];
}
