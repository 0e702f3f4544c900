import { compareText, distinct } from "../../common/collections.js";
import { declarationsIn } from "./declarations.js";
import type { Description } from "./describe.js";
import type { EntityRecord } from "./entity.js";
import { localPartOf } from "./people/keys.js";
import { parseName } from "./people/name.js";
import type { Ruling } from "./rulings.js";
import { isSameList, Succession } from "./succession.js";

export interface Assignment {
  /** The id of each description. */
  ids: number[];
  /** The records that differ from those on file, in an order that is safe to write bit by bit. */
  changed: EntityRecord[];
}

/** Gives each description the id of the record on file that it continues, or else a new one. */
export function assignIds(
  descriptions: Description[],
  onFile: EntityRecord[],
  rulings: Ruling[],
): Assignment {
  const succession = new Succession(descriptions, onFile);
  succession.matchUnchanged();
  const absorbers = succession.matchByWorks();
  succession.matchBy(({ identifiers }) => identifiers);
  succession.matchBy(spellingsWithLocalKeys);
  succession.matchBy(({ aliases }) => aliases);
  succession.matchBy(({ kind, aliases }) =>
    kind === "person" ? distinct(aliases.map((alias) => parseName(alias).form)) : [],
  );

  const newIds = new Map<Description, number>();
  let lastId = onFile.reduce((last, { id }) => Math.max(last, id), 0);
  const newcomers = succession.unmatched.sort((a, b) => compareText(a.name, b.name));
  for (const newcomer of newcomers) newIds.set(newcomer, ++lastId);
  const idOf = (description: Description): number =>
    succession.of(description)?.id ?? newIds.get(description)!;

  const successors = new Map<number, number | undefined>();
  for (const record of succession.unclaimed) {
    const absorber = absorbers.get(record);
    successors.set(record.id, absorber ? idOf(absorber) : record.mergedInto);
  }
  const survivorOf = (id: number): number => {
    const successor = successors.get(id);
    return successor === undefined ? id : survivorOf(successor);
  };
  const givenNames = new Map(
    rulings.flatMap((ruling) =>
      ruling.type === "name" ? [[survivorOf(ruling.entity), ruling.name] as const] : [],
    ),
  );

  const changed: EntityRecord[] = [];
  const ids = descriptions.map(idOf);
  for (const [at, description] of descriptions.entries()) {
    const id = ids[at]!;
    const name = givenNames.get(id) ?? description.name;
    const { kind, aliases, identifiers, works } = description;
    const workCount = works.length - declarationsIn(description).length;
    const record = { id, kind, name, aliases, identifiers, works, workCount };
    if (!isSame(record, succession.of(description))) changed.push(record);
  }
  const retired: EntityRecord[] = [];
  for (const before of succession.unclaimed) {
    const survivor = survivorOf(before.id);
    const record = { ...before, workCount: 0, mergedInto: survivor === before.id ? undefined : survivor };
    if (!isSame(record, before)) retired.push(record);
  }
  // Once a survivor has been written, a rerun would see nothing to tie the retired id to it.
  return { ids, changed: retired.concat(changed.sort((a, b) => a.id - b.id)) };
}

/** Tells namesakes apart when their source has come back under a new number. */
function spellingsWithLocalKeys({ aliases, identifiers }: Description): string[] {
  return distinct(identifiers.map(localPartOf)).flatMap((key) => aliases.map((alias) => `${key} ${alias}`));
}

function isSame(a: EntityRecord, b: EntityRecord | undefined): boolean {
  return (
    a.name === b?.name &&
    a.workCount === b.workCount &&
    a.mergedInto === b.mergedInto &&
    isSameList(a.aliases, b.aliases) &&
    isSameList(a.identifiers, b.identifiers) &&
    isSameList(a.works, b.works)
  );
}
