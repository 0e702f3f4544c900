import { distinct } from "../../common/collections.js";
import type { Copy } from "./copies.js";
import { describePeople, describeVenues } from "./describe.js";
import { findDuplicates } from "./duplicates.js";
import type { DoubtfulPair, EntityRecord, Links } from "./entity.js";
import type { Mention, PersonMention, Role, WorkFacts } from "./facts.js";
import type { Doubt, Grouping } from "./grouping.js";
import { resolvePeople } from "./people/resolve.js";
import { ReferenceResolver } from "./references.js";
import { applyRulings, type Ruling } from "./rulings.js";
import { assignIds } from "./stable-ids.js";
import { resolveVenues } from "./venues/resolve.js";

export interface Groupings {
  people: Grouping<PersonMention>;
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
  private readonly copies = new Map<WorkFacts, WorkFacts[]>();
  private references?: ReferenceResolver;

  constructor(
    private readonly works: WorkFacts[],
    possibleCopies: Copy[],
    { people, venues }: Groupings,
    onFile: EntityRecord[],
    rulings: Ruling[],
  ) {
    const descriptions = describePeople(people).concat(describeVenues(venues));
    const { ids, changed } = assignIds(descriptions, onFile, rulings);
    this.changedEntities = changed;

    let next = 0;
    for (const group of people.groups) {
      const id = ids[next++]!;
      for (const mention of group) mention.personId = id;
    }
    for (const group of venues.groups) {
      const id = ids[next++]!;
      for (const { work } of group) work.venueId = id;
    }
    this.doubtfulPairs = [
      ...pairsOf(people.doubts, ({ personId }) => personId!),
      ...pairsOf(venues.doubts, ({ work }) => work.venueId!),
    ];
    for (const group of findDuplicates(possibleCopies))
      for (const copy of group) this.copies.set(copy, group);
  }

  /** Hands over the records that differ from those on file, and frees their memory. */
  takeChangedEntities(): EntityRecord[] {
    return this.changedEntities.splice(0);
  }

  /** The copies that this work stands for, whose people, venue and references it takes over. */
  otherCopiesOf(work: WorkFacts): WorkFacts[] {
    const group = this.copies.get(work);
    return group?.[0] === work ? group.slice(1) : [];
  }

  linksOf(work: WorkFacts, referencesOf: (record: WorkFacts) => string[]): Links {
    const records = [work, ...this.otherCopiesOf(work)];
    const standing = this.standingCopyOf(work);
    const cites = new Set<number>();
    for (const record of records) {
      for (const reference of referencesOf(record)) {
        const cited = this.resolve(reference, record);
        if (cited && cited !== standing) cites.add(cited.key);
      }
    }
    const signed = records.find(({ people }) => people[0]?.role === "authors") ?? work;
    return {
      work: work.key,
      authors: peopleIn([signed], "authors"),
      advisors: peopleIn(records, "advisors"),
      committee: peopleIn(records, "committee"),
      venue: records.find(({ venueId }) => venueId !== undefined)?.venueId,
      duplicateOf: standing === work ? undefined : standing.key,
      cites: [...cites],
    };
  }

  private resolve(reference: string, { source }: WorkFacts): WorkFacts | undefined {
    this.references ??= new ReferenceResolver(this.works, (work) => this.standingCopyOf(work));
    return this.references.resolve(reference, source);
  }

  private standingCopyOf(work: WorkFacts): WorkFacts {
    return this.copies.get(work)?.[0] ?? work;
  }
}

function peopleIn(records: WorkFacts[], role: Role): number[] {
  const ids: number[] = [];
  for (const { people } of records)
    for (const mention of people) if (mention.role === role) ids.push(mention.personId!);
  return distinct(ids);
}

function pairsOf<Each extends Mention>(
  doubts: Doubt<Each>[],
  idOf: (mention: Each) => number,
): DoubtfulPair[] {
  const pairs = new Map<string, DoubtfulPair>();
  for (const { pair, reason } of doubts) {
    const [first, second] = pair.map(idOf).sort((a, b) => a - b) as [number, number];
    if (first !== second) pairs.set(`${first} ${second}`, { first, second, reason });
  }
  return [...pairs.values()];
}
