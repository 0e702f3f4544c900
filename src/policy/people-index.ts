import { distinct, leaders, oncePer } from "../common/collections.js";
import { checksum, idsNamed, isNamedBy, nameKey, signsOf } from "../corpus/catalogue/lookups.js";
import type { Entity } from "../corpus/identity/entity.js";
import { personKeyOf } from "../corpus/identity/people/keys.js";
import { plainWords } from "../corpus/identity/spelling.js";
import type { Gate } from "./gate.js";

/** The people who may be shown, by name, with the works that they wrote. */
export class PeopleIndex {
  constructor(private readonly gate: Gate) {}

  /** The keys of the works by a person that may be shown. */
  worksBy({ id }: Entity): number[] {
    const written = this.gate.catalogue.lookups.byAuthor.find(id);
    return written.map(({ work }) => work).filter((key) => this.gate.show(key));
  }

  /** Those with this spelling, ORCID or id. First come those spelled exactly so, and of them the most published. */
  find(text: string): Entity[] {
    const byId = /^p\d{1,9}$/.test(text) ? this.gate.entity(Number(text.slice(1))) : undefined;
    if (byId && this.shown(byId.id)) return [byId];
    const key = personKeyOf(text.trim(), 0);
    const keyed = key ? this.bearing(key) : [];
    const found = keyed.length > 0 ? keyed : this.bearing(nameKey(text));
    const works = new Map(found.map((person) => [person, this.worksBy(person).length]));
    const exactness = ({ aliases }: Entity): number => Number(aliases.includes(text));
    return found.toSorted((a, b) => exactness(b) - exactness(a) || works.get(b)! - works.get(a)!);
  }

  /** The most published of those who have, for each word typed, a word in their name that begins with it. */
  complete(text: string, limit: number, admits: (person: Entity) => boolean): Entity[] {
    const words = plainWords(text);
    const { catalogue } = this.gate;
    const published = leaders(
      idsNamed(catalogue, words),
      limit,
      (id) => catalogue.entities.get(id)!.workCount,
      (id) => {
        const person = this.shown(id);
        return person && admits(person) && isNamedBy(words, person) ? this.worksBy(person).length : undefined;
      },
    );
    return distinct([...this.find(text).filter(admits), ...published.map((id) => this.shown(id))]).slice(
      0,
      limit,
    );
  }

  /** A name that its bearer has asked to hide finds nobody. */
  private bearing(sign: string): Entity[] {
    return this.gate.catalogue.lookups.byName
      .find(checksum(sign))
      .flatMap(({ id }) => this.shown(id) ?? [])
      .filter((person) => signsOf(person).includes(sign));
  }

  private shown(id: number): Entity | undefined {
    const person = this.gate.entity(id);
    return person?.kind === "person" && person.id === id && this.isPublic(id) ? person : undefined;
  }

  /** Someone who is known only from works that are withheld is withheld with them. */
  private isPublic(id: number): boolean {
    const { byAuthor, byAdvisor, byExaminer } = this.gate.catalogue.lookups;
    const hasWork = [byAuthor, byAdvisor, byExaminer].some((lookup) =>
      lookup.some(id, (key) => this.gate.show(key)),
    );
    return hasWork || knownToOffice(this.gate).has(id);
  }
}

const knownToOffice = oncePer(({ catalogue }: Gate) => {
  const { roster, lineage } = catalogue.office;
  const ids = [
    ...roster.map(({ person }) => person),
    ...lineage.flatMap(({ student, advisor }) => [student, advisor]),
  ];
  return new Set(ids.map((id) => catalogue.entity(id)?.id));
});

export const peopleIndexOf = oncePer((gate: Gate) => new PeopleIndex(gate));
