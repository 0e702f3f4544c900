import { distinct, greatest, keyedBy } from "../../common/collections.js";
import type { EntityKind, EntityRecord } from "./entity.js";
import type { Mention, PersonMention } from "./facts.js";
import type { Grouping } from "./grouping.js";
import { isInitial } from "./people/name.js";
import { withoutTex } from "./people/tex.js";

/** A person or venue that has yet to be given its id. */
export type Description = Pick<EntityRecord, "kind" | "name" | "aliases" | "identifiers" | "works">;

export function describePeople(people: Grouping<PersonMention>): Description[] {
  const described = describe("person", people, ({ name }) => name.words.slice(0, -1).every(isInitial));
  for (const person of described) person.name = withoutTex(person.name);
  return described;
}

export function describeVenues(venues: Grouping): Description[] {
  return describe("venue", venues, ({ spelling }) => /\d|\./.test(spelling));
}

function describe<Each extends Mention>(
  kind: EntityKind,
  { groups, identifiersOf }: Grouping<Each>,
  isCutShort: (mention: Each) => boolean,
): Description[] {
  return groups.map((mentions) => {
    const { spelling } = mentions[0]!;
    const isUniform = mentions.every((mention) => mention.spelling === spelling);
    const aliases = isUniform ? [spelling] : distinct(mentions.map((mention) => mention.spelling)).sort();
    return {
      kind,
      name: isUniform ? spelling : bestSpelling(aliases, mentions, isCutShort),
      aliases,
      identifiers: identifiersOf(mentions).sort(),
      works: distinct(mentions.map(({ work }) => work.key)).sort((a, b) => a - b),
    };
  });
}

/** The most used of the presentable spellings; of equals, the one with accents and more letters. */
function bestSpelling<Each extends Mention>(
  aliases: string[],
  mentions: Each[],
  isCutShort: (mention: Each) => boolean,
): string {
  const uses = keyedBy(mentions, ({ spelling }) => spelling);
  const faults = aliases.map(
    (spelling) =>
      2 * Number(isCutShort(uses.get(spelling)![0]!)) +
      Number(!/\p{Lu}\p{Ll}/u.test(spelling)) +
      Number(/[\\´¨]/.test(spelling)),
  );
  const fewest = greatest(faults, (amount) => -amount);
  return greatest(
    aliases.filter((_, at) => faults[at] === fewest),
    (spelling) => uses.get(spelling)!.length - 1 / spelling.normalize("NFD").length,
  );
}
