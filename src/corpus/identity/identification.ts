import { distinct } from "../../collections.js";
import { describeGroups } from "./describe.js";
import type { DoubtfulPair, EntityRecord, Links } from "./entity.js";
import { findDuplicates } from "./duplicates.js";
import type { Mention, Role, WorkFacts } from "./facts.js";
import type { Doubt, Grouping } from "./grouping.js";
import { resolvePeople } from "./people/resolve.js";
import { ReferenceResolver } from "./references.js";
import { applyRulings, type Ruling } from "./rulings.js";
import { assignIds } from "./stable-ids.js";
import { resolveVenues } from "./venues/resolve.js";

export interface Groupings {
  people: Grouping;
  venues: Grouping;
}

/** Sorts the mentions into people and venues: by the evidence, and then by what has been decided. */
export function groupMentions(works: WorkFacts[], rulings: Ruling[]): Groupings {
  return {
    people: applyRulings(resolvePeople(works), "person", rulings),
    venues: applyRulings(resolveVenues(works), "venue", rulings),
  };
}

/** Gives the groups their ids, in keeping with the records on file, and links the works to them and to each other. */
export class Identification {
  private readonly changedEntities: EntityRecord[];
  readonly doubtfulPairs: DoubtfulPair[];
  private readonly people = new Map<Mention, number>();
  private readonly venues = new Map<WorkFacts, number>();
  private readonly copies = new Map<WorkFacts, WorkFacts[]>();
  private references?: ReferenceResolver;

  constructor(
    private readonly works: WorkFacts[],
    { people, venues }: Groupings,
    onFile: EntityRecord[],
    rulings: Ruling[],
  ) {
    const descriptions = [...describeGroups("person", people), ...describeGroups("venue", venues)];
    const { ids, changed } = assignIds(descriptions, onFile, rulings);
    this.changedEntities = changed;

    let next = 0;
    for (const group of people.groups) {
      const id = ids[next++]!;
      for (const mention of group) this.people.set(mention, id);
    }
    for (const group of venues.groups) {
      const id = ids[next++]!;
      for (const { work } of group) this.venues.set(work, id);
    }
    this.doubtfulPairs = this.pairsOf([...people.doubts, ...venues.doubts]);
    for (const group of findDuplicates(works, (work) => this.venues.get(work)))
      for (const copy of group) this.copies.set(copy, group);
  }

  /** Hands over the records that differ from those on file, and frees their memory. */
  takeChangedEntities(): EntityRecord[] {
    return this.changedEntities.splice(0);
  }

  /** The records that a work's links are drawn from: itself and, if it stands for them, its other copies. */
  recordsOf(work: WorkFacts): WorkFacts[] {
    const group = this.copies.get(work);
    return group?.[0] === work ? group : [work];
  }

  linksOf(work: WorkFacts, referencesOf: (record: WorkFacts) => string[]): Links {
    const records = this.recordsOf(work);
    const named = (record: WorkFacts, role: Role): number[] =>
      record.people.filter((mention) => mention.role === role).map((mention) => this.people.get(mention)!);
    const standing = this.standingCopyOf(work);
    const cited = records.flatMap((record) => this.citedBy(record, referencesOf(record)));
    return {
      work: work.key,
      authors: distinct(
        records.map((record) => named(record, "authors")).find(({ length }) => length > 0) ?? [],
      ),
      advisors: distinct(records.flatMap((record) => named(record, "advisors"))),
      committee: distinct(records.flatMap((record) => named(record, "committee"))),
      venue: distinct(records.map((record) => this.venues.get(record)))[0],
      duplicateOf: standing === work ? undefined : standing.key,
      cites: distinct(cited.map((other) => (other === standing ? undefined : other?.key))),
    };
  }

  private pairsOf(doubts: Doubt[]): DoubtfulPair[] {
    const pairs = new Map<string, DoubtfulPair>();
    for (const { pair, reason } of doubts) {
      const ids = pair.map((mention) => this.people.get(mention) ?? this.venues.get(mention.work)!);
      const [first, second] = [Math.min(...ids), Math.max(...ids)];
      if (first !== second) pairs.set(`${first} ${second}`, { first, second, reason });
    }
    return [...pairs.values()];
  }

  private citedBy({ source }: WorkFacts, references: string[]): (WorkFacts | undefined)[] {
    return references.map((reference) => {
      this.references ??= new ReferenceResolver(this.works, (work) => this.standingCopyOf(work));
      return this.references.resolve(reference, source);
    });
  }

  private standingCopyOf(work: WorkFacts): WorkFacts {
    return this.copies.get(work)?.[0] ?? work;
  }
}
