import { compareText, distinct, indexBy, tally } from "./collections.js";
import type { Description } from "./describe.js";
import type { EntityRecord } from "./entity.js";
import { compareNames } from "./people/likeness.js";
import { parseName } from "./people/name.js";
import type { Ruling } from "./rulings.js";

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
  succession.matchBy(({ aliases }) => aliases);

  const ids = new Map<Description, number>();
  let lastId = onFile.reduce((last, { id }) => Math.max(last, id), 0);
  const newcomers = succession.unmatched.sort((a, b) => compareText(a.name, b.name));
  for (const newcomer of newcomers) ids.set(newcomer, ++lastId);
  const idOf = (description: Description): number => ids.get(description) ?? succession.of(description)!.id;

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
  for (const description of descriptions) {
    const id = idOf(description);
    const name = givenNames.get(id) ?? description.name;
    const record = { ...description, id, name, workCount: description.works.length };
    if (!isSame(record, succession.of(description))) changed.push(record);
  }
  changed.sort((a, b) => a.id - b.id);
  for (const before of succession.unclaimed) {
    const survivor = survivorOf(before.id);
    const record = { ...before, workCount: 0, mergedInto: survivor === before.id ? undefined : survivor };
    if (!isSame(record, before)) changed.push(record);
  }
  return { ids: descriptions.map(idOf), changed };
}

function isSame(a: EntityRecord, b: EntityRecord | undefined): boolean {
  const sameList = (list: "aliases" | "identifiers" | "works"): boolean =>
    a[list].length === b![list].length && a[list].every((item, at) => item === b![list][at]);
  return (
    a.name === b?.name &&
    a.workCount === b.workCount &&
    a.mergedInto === b.mergedInto &&
    (["aliases", "identifiers", "works"] as const).every(sameList)
  );
}

/** Pairs descriptions with records on file, in rounds from the surest sign to the weakest. */
class Succession {
  private readonly predecessors = new Map<Description, EntityRecord>();
  private readonly claimed = new Set<EntityRecord>();

  constructor(
    public unmatched: Description[],
    public unclaimed: EntityRecord[],
  ) {}

  of(description: Description): EntityRecord | undefined {
    return this.predecessors.get(description);
  }

  /** The same spellings in the same works: nearly everyone, and whoever an undone merge gives back. */
  matchUnchanged(): void {
    const fingerprint = ({ kind, aliases, works }: Description): string =>
      [kind, ...aliases, works].join("\n");
    // Of two records that are alike, the one in use comes last and stays in the map.
    const inUseLast = this.unclaimed.toSorted((a, b) => a.workCount - b.workCount);
    const records = new Map(inUseLast.map((record) => [fingerprint(record), record]));
    if (records.size === 0) return;
    this.pair(this.unmatched.map((description) => [description, records.get(fingerprint(description))]));
  }

  /** The id goes with the larger share of the works. Returns, for each record, who now has most of its works. */
  matchByWorks(): Map<EntityRecord, Description> {
    const overlaps = [];
    const byAppearance = indexBy(this.unclaimed, appearancesOf);
    for (const description of byAppearance.size === 0 ? [] : this.unmatched) {
      const met = tally(
        appearancesOf(description).flatMap((appearance) => byAppearance.get(appearance) ?? []),
      );
      for (const record of met.keys()) {
        if (resembles(description, record))
          overlaps.push({ description, record, ...overlap(description, record) });
      }
    }
    overlaps.sort(
      (a, b) => b.share - a.share || b.record.workCount - a.record.workCount || a.record.id - b.record.id,
    );
    this.pair(overlaps.map(({ description, record }) => [description, record]));
    overlaps.sort((a, b) => a.shared - b.shared);
    return new Map(overlaps.map(({ description, record }) => [record, description]));
  }

  /** For someone whose works are all new, as when a source was removed and added again. */
  matchBy(signsOf: (entity: Description) => string[]): void {
    const vacant = this.unclaimed.filter(({ mergedInto }) => mergedInto === undefined);
    const bySign = indexBy(vacant, signsOf);
    this.pair(
      this.unmatched.flatMap((description) =>
        signsOf(description).flatMap((sign) => {
          const [record, rival] = bySign.get(sign) ?? [];
          const fits = record?.kind === description.kind && !rival && !otherIdentifiers(description, record);
          return fits ? [[description, record] as const] : [];
        }),
      ),
    );
  }

  private pair(candidates: (readonly [Description, EntityRecord | undefined])[]): void {
    for (const [description, record] of candidates) {
      if (!record || this.claimed.has(record) || this.predecessors.has(description)) continue;
      this.predecessors.set(description, record);
      this.claimed.add(record);
    }
    this.unmatched = this.unmatched.filter((description) => !this.predecessors.has(description));
    this.unclaimed = this.unclaimed.filter((record) => !this.claimed.has(record));
  }
}

/** Each work with the person's initials, so that one among thousands of authors meets only a few of the others. */
function appearancesOf({ kind, aliases, works }: Description): string[] {
  const initialsOf = (alias: string): string => {
    const { form, words, familyAt } = parseName(alias);
    return words.length === 0 ? form : [words[0]![0], words[familyAt]![0]].sort().join("");
  };
  const marks = kind === "person" ? distinct(aliases.map(initialsOf)) : [""];
  return works.flatMap((work) => marks.map((mark) => `${work} ${mark}`));
}

/** A record may be corrected to name someone else, who must not inherit the id. */
function resembles(a: Description, b: Description): boolean {
  const spellings = new Set(b.aliases);
  if (a.aliases.some((alias) => spellings.has(alias))) return true;
  if (a.kind === "venue") return overlap(a, b).shared === b.works.length && b.works.length > 1;
  return compareNames(parseName(a.name), parseName(b.aliases[0]!)) !== undefined;
}

function overlap(a: Description, b: Description): { shared: number; share: number } {
  const either = new Set([...a.works, ...b.works]).size;
  const shared = a.works.length + b.works.length - either;
  return { shared, share: shared / either };
}

function otherIdentifiers({ identifiers: a }: Description, { identifiers: b }: Description): boolean {
  return a.length > 0 && b.length > 0 && !a.some((identifier) => b.includes(identifier));
}
