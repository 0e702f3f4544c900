import { distinct, indexBy } from "../../collections.js";
import type { Description } from "./describe.js";
import type { EntityRecord } from "./entity.js";
import { compareNames } from "./people/likeness.js";
import { parseName } from "./people/name.js";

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
    const byTrace = indexBy(this.unclaimed, tracesOf);
    const overlaps = (byTrace.size === 0 ? [] : this.unmatched).flatMap((description) =>
      distinct(tracesOf(description).flatMap((trace) => byTrace.get(trace) ?? []))
        .filter((record) => resembles(description, record))
        .map((record) => overlapOf(description, record)),
    );
    overlaps.sort(
      (a, b) => b.share - a.share || b.record.workCount - a.record.workCount || a.record.id - b.record.id,
    );
    this.pair([...givenBack(overlaps), ...overlaps].map(({ description, record }) => [description, record]));
    overlaps.sort((a, b) => a.shared - b.shared);
    return new Map(overlaps.map(({ description, record }) => [record, description]));
  }

  /** For someone whose works are all new, as when a source was removed and added again. */
  matchBy(signsOf: (entity: Description) => string[]): void {
    const vacant = this.unclaimed.filter(({ mergedInto }) => mergedInto === undefined);
    if (vacant.length === 0 || this.unmatched.length === 0) return;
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
function tracesOf({ kind, aliases, works }: Description): string[] {
  const initialsOf = (alias: string): string => {
    const { form, words, familyAt } = parseName(alias);
    return words.length === 0 ? form : [words[0]![0], words[familyAt]![0]].sort().join("");
  };
  const marks = kind === "person" ? distinct(aliases.map(initialsOf)) : [""];
  return works.flatMap((work) => marks.map((mark) => `${work} ${mark}`));
}

/** A record may be corrected to name someone else, who must not inherit the id. */
function resembles(a: Description, b: EntityRecord): boolean {
  const spellings = new Set(b.aliases);
  if (a.aliases.some((alias) => spellings.has(alias))) return true;
  if (a.kind === "venue") return overlapOf(a, b).shared === b.works.length && b.works.length > 1;
  return compareNames(parseName(a.name), parseName(b.aliases[0]!)) !== undefined;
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

function otherIdentifiers({ identifiers: a }: Description, { identifiers: b }: Description): boolean {
  return a.length > 0 && b.length > 0 && !a.some((identifier) => b.includes(identifier));
}
