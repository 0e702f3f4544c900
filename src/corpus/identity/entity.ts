export type EntityKind = "person" | "venue";

/** Of a name that someone types. */
export const LONGEST_NAME = 300;

/** A person or a venue. */
export interface Entity {
  /** Unique across kinds, stable across harvests and never reused. */
  id: number;
  kind: EntityKind;
  name: string;
  /** Every source spelling, exactly as stored; `name` is among them unless it was set by hand or freed of TeX. */
  aliases: string[];
  /** A person's ORCID, Lattes and authority keys, as `personKeyOf` writes them; a venue's ISSNs. */
  identifiers?: string[];
  /** Set on an id that a merge retired, so that a model holding it still resolves. Never a chain. */
  mergedInto?: number;
}

export interface CountedEntity extends Entity {
  /** How many live works name it. */
  workCount: number;
}

/** An entity with what it takes to know it again after the next harvest. */
export interface EntityRecord extends CountedEntity {
  identifiers: string[];
  /** The keys of the works that name it, ascending; if none does any more, of those that last did. */
  works: number[];
}

/** Two entities, the lower id first, that may be one. */
export interface DoubtfulPair {
  first: number;
  second: number;
  reason: string;
}

/** What one work points to: entities by id, other works by key. A deleted work points to nothing. */
export interface Links {
  work: number;
  authors: number[];
  advisors: number[];
  committee: number[];
  venue?: number;
  /** The copy that stands for this work. */
  duplicateOf?: number;
  /** Standing copies only. */
  cites: number[];
}

/** "p12" for a person, "v7" for a venue. */
export function publicId({ kind, id }: Pick<Entity, "kind" | "id">): string {
  return `${kind === "person" ? "p" : "v"}${id}`;
}

/** The aliases, and the name too if it is not among them. */
export function spellingsOf({ name, aliases }: Pick<Entity, "name" | "aliases">): string[] {
  return aliases.includes(name) ? aliases : [name, ...aliases];
}

/** Erasure leaves an id with no name, so that it is never given to someone else. */
export function isErased({ name }: Entity): boolean {
  return name === "";
}
