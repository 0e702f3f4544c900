import { distinct, getOrAdd, indexBy, keyedBy } from "../../common/collections.js";
import type { Description } from "./describe.js";
import type { EntityRecord } from "./entity.js";
import { conflictingKey } from "./people/keys.js";
import { compareNames } from "./people/likeness.js";
import { parseName, type Name } from "./people/name.js";

type NameOf = (spelling: string) => Name;

interface Overlap {
  description: Description;
  record: EntityRecord;
  /** The works that name both, and their share of those that name either. */
  shared: number;
  share: number;
}

/** Pairs descriptions with records on file, in rounds from the surest sign to the weakest. */
export class Succession {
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
    if (this.unclaimed.length === 0) return;
    const signOf = ({ aliases, works }: Description): string => `${works[0] ?? 0} ${aliases[0] ?? ""}`;
    const bySign = keyedBy(this.unclaimed, signOf);
    for (const description of this.unmatched) {
      const { kind, aliases, works } = description;
      const alike = bySign
        .get(signOf(description))
        ?.filter(
          (record) =>
            record.kind === kind && isSameList(record.works, works) && isSameList(record.aliases, aliases),
        );
      // Of two records that are alike, the one in use is taken.
      this.claim(description, alike?.sort((a, b) => a.workCount - b.workCount).at(-1));
    }
    this.endRound();
  }

  /** The id goes with the larger share of the works. Returns, for each record, who now has most of its works. */
  matchByWorks(): Map<EntityRecord, Description> {
    const overlaps = overlapsOf(this.unmatched, this.unclaimed);
    overlaps.sort(
      (a, b) => b.share - a.share || b.record.workCount - a.record.workCount || a.record.id - b.record.id,
    );
    for (const { description, record } of [...givenBack(overlaps), ...overlaps])
      this.claim(description, record);
    this.endRound();
    overlaps.sort((a, b) => a.shared - b.shared);
    return new Map(overlaps.map(({ description, record }) => [record, description]));
  }

  /** For someone whose works are all new, as when a source was removed and added again. */
  matchBy(signsOf: (entity: Description) => string[]): void {
    const vacant = this.unclaimed.filter(({ mergedInto }) => mergedInto === undefined);
    if (vacant.length === 0 || this.unmatched.length === 0) return;
    const bySign = indexBy(vacant, signsOf);
    for (const description of this.unmatched) {
      for (const sign of signsOf(description)) {
        const [record, rival] = bySign.get(sign) ?? [];
        if (record?.kind === description.kind && !rival && !otherIdentifiers(description, record))
          this.claim(description, record);
      }
    }
    this.endRound();
  }

  private claim(description: Description, record: EntityRecord | undefined): void {
    if (!record || this.claimed.has(record) || this.predecessors.has(description)) return;
    this.predecessors.set(description, record);
    this.claimed.add(record);
  }

  private endRound(): void {
    this.unmatched = this.unmatched.filter((description) => !this.predecessors.has(description));
    this.unclaimed = this.unclaimed.filter((record) => !this.claimed.has(record));
  }
}

export function isSameList<Item>(a: Item[], b: Item[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** The pairs that share a work and may be one. */
function overlapsOf(descriptions: Description[], records: EntityRecord[]): Overlap[] {
  if (records.length === 0) return [];
  const names = new Map<string, Name>();
  const nameOf: NameOf = (spelling) => getOrAdd(names, spelling, parseName);
  const byTrace = indexBy(records, (record) => tracesOf(record, nameOf));
  return descriptions.flatMap((description) => {
    const met = new Set<EntityRecord>();
    for (const trace of tracesOf(description, nameOf))
      for (const record of byTrace.get(trace) ?? []) met.add(record);
    return [...met]
      .filter((record) => resembles(description, record, nameOf))
      .map((record) => overlapOf(description, record));
  });
}

/** Each work with the person's initials, so that one among thousands of authors meets only a few of the others. */
function tracesOf({ kind, aliases, works }: Description, nameOf: NameOf): string[] {
  const initialsOf = ({ form, words, familyAt }: Name): string =>
    words.length === 0 ? form : [words[0]![0], words[familyAt]![0]].sort().join("");
  const marks = kind === "person" ? distinct(aliases.map(nameOf).map(initialsOf)) : [""];
  return works.flatMap((work) => marks.map((mark) => `${work} ${mark}`));
}

/** A record may be corrected to name someone else, who must not inherit the id. */
function resembles(a: Description, b: EntityRecord, nameOf: NameOf): boolean {
  if (a.aliases.some((alias) => b.aliases.includes(alias))) return true;
  if (a.kind === "venue") return overlapOf(a, b).shared === b.works.length && b.works.length > 1;
  return compareNames(nameOf(a.name), nameOf(b.aliases[0]!)) !== undefined;
}

function overlapOf(description: Description, record: EntityRecord): Overlap {
  const either = new Set([...description.works, ...record.works]).size;
  const shared = description.works.length + record.works.length - either;
  return { description, record, shared, share: shared / either };
}

/** When a merge comes apart, a retired id returns to its works, even if they have since become the larger side. */
function givenBack(overlaps: Overlap[]): Overlap[] {
  const byRecord = indexBy(overlaps, ({ record }) => [record.id]);
  return overlaps.filter(({ description, record, shared }) => {
    const heirs = byRecord.get(record.mergedInto ?? 0) ?? [];
    if (heirs.length < 2 || 2 * shared <= record.works.length) return false;
    const own = new Set(record.works);
    const survivorsFirst = heirs[0]!.record.works.find((work) => !own.has(work)) ?? 0;
    return heirs.some(
      (heir) => heir.description !== description && heir.description.works.includes(survivorsFirst),
    );
  });
}

/** Two keys of a person contradict each other only within one scheme. */
function otherIdentifiers({ kind, identifiers: a }: Description, { identifiers: b }: Description): boolean {
  if (a.some((identifier) => b.includes(identifier))) return false;
  return kind === "person" ? conflictingKey(a, b) !== undefined : a.length > 0 && b.length > 0;
}
