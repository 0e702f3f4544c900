import { append, distinct, oncePer } from "../collections.js";
import { topK } from "../math/top-k.js";
import type { Gate } from "../policy/gate.js";
import { PrefixIndex } from "../text/prefix-index.js";
import type { Entity } from "./identity/entity.js";
import { personKeyOf } from "./identity/people/keys.js";
import { plainWords } from "./identity/spelling.js";

/** The people who may be shown, by name, with the works that they wrote. */
export class PeopleIndex {
  private readonly people: Entity[] = [];
  private byWord?: PrefixIndex<Entity>;
  private readonly byName = new Map<string, Entity[]>();
  private readonly written = new Map<number, number[]>();

  constructor(private readonly gate: Gate) {
    const { catalogue } = gate;
    for (const { work, authors } of catalogue.links.values()) {
      if (gate.show(work)) for (const author of authors) append(this.written, author, work);
    }
    for (const { id, kind, mergedInto } of catalogue.entities.values()) {
      const person = kind === "person" && mergedInto === undefined ? gate.entity(id) : undefined;
      if (!person) continue;
      this.people.push(person);
      const names = [person.name, ...person.aliases].map(nameKey);
      for (const key of new Set([...names, ...(person.identifiers ?? [])])) append(this.byName, key, person);
    }
  }

  /** The keys of the works by a person that may be shown. */
  worksBy({ id }: Entity): number[] {
    return this.written.get(id) ?? [];
  }

  /** Those with this spelling, ORCID or id. First come those spelled exactly so, and of them the most published. */
  find(text: string): Entity[] {
    const byId = /^p\d{1,9}$/.test(text) ? this.gate.entity(Number(text.slice(1))) : undefined;
    if (byId?.kind === "person") return [byId];
    const found = this.byName.get(personKeyOf(text.trim(), 0) ?? "") ?? this.byName.get(nameKey(text)) ?? [];
    const exactness = ({ aliases }: Entity): number => Number(aliases.includes(text));
    return found.toSorted(
      (a, b) => exactness(b) - exactness(a) || this.worksBy(b).length - this.worksBy(a).length,
    );
  }

  /** The most published of those who have, for each word typed, a word in their name that begins with it. */
  complete(text: string, limit: number, admits: (person: Entity) => boolean): Entity[] {
    this.byWord ??= new PrefixIndex(this.people, ({ name, aliases }) =>
      [name, ...aliases].flatMap(plainWords),
    );
    const exact = this.find(text).filter(admits);
    const begun = this.byWord.find(plainWords(text)).filter(admits);
    const published = topK(
      Float32Array.from(begun, (person) => 1 + this.worksBy(person).length),
      limit,
    );
    return distinct([...exact, ...published.map((at) => begun[at])]).slice(0, limit);
  }
}

export const peopleIndexOf = oncePer((gate: Gate) => new PeopleIndex(gate));

function nameKey(spelling: string): string {
  return plainWords(spelling).sort().join(" ");
}
