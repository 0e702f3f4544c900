import { distinct, greatest, tally } from "../../collections.js";
import type { EntityKind, EntityRecord } from "./entity.js";
import type { Mention } from "./facts.js";
import type { Grouping } from "./grouping.js";
import { isInitial, parseName } from "./people/name.js";

/** A person or venue that has yet to be given its id. */
export type Description = Pick<EntityRecord, "kind" | "name" | "aliases" | "identifiers" | "works">;

export function describeGroups(kind: EntityKind, { groups, identifiersOf }: Grouping): Description[] {
  return groups.map((mentions) => describe(kind, mentions, mentions.flatMap(identifiersOf)));
}

function describe(kind: EntityKind, mentions: Mention[], identifiers: string[]): Description {
  const aliases = distinct(mentions.map(({ spelling }) => spelling)).sort();
  return {
    kind,
    name: aliases.length === 1 ? aliases[0]! : bestSpelling(kind, aliases, mentions),
    aliases,
    identifiers: distinct(identifiers).sort(),
    works: distinct(mentions.map(({ work }) => work.key)).sort((a, b) => a - b),
  };
}

/** The most used of the presentable spellings; of equals, the one with accents and more letters. */
function bestSpelling(kind: EntityKind, aliases: string[], mentions: Mention[]): string {
  const uses = tally(mentions.map(({ spelling }) => spelling));
  const faults = (spelling: string): number => {
    const cutShort =
      kind === "person" ? parseName(spelling).words.slice(0, -1).every(isInitial) : /\d|\./.test(spelling);
    return 2 * Number(cutShort) + Number(!/\p{Lu}\p{Ll}/u.test(spelling)) + Number(/[\\´¨]/.test(spelling));
  };
  const fewestFaults = faults(greatest(aliases, (spelling) => -faults(spelling)));
  return greatest(
    aliases.filter((spelling) => faults(spelling) === fewestFaults),
    (spelling) => uses.get(spelling)! - 1 / spelling.normalize("NFD").length,
  );
}
