import { append, distinct, indexBy, keyedBy } from "../common/collections.js";
import { isErased, spellingsOf, type Entity } from "../corpus/identity/entity.js";
import { compareNames } from "../corpus/identity/people/likeness.js";
import { parseName, type Name } from "../corpus/identity/people/name.js";
import type { HiddenName, OfficeRecords } from "../store/office.js";

/** What people have asked for: not to be shown at all, or not under a former name. */
export class Wishes {
  private readonly optedOut = new Set<number>();
  private readonly optedOutBySign: Map<string, { person: Entity; lastId: number }[]>;
  private readonly hiddenByForm: Map<string, HiddenName[]>;
  private readonly earliestLastId: number;
  private readonly listed: Set<number | undefined>;
  private readonly hidden = new Map<number, Name[]>();
  private readonly granted = new Map<Entity, Entity | undefined>();

  /** `current` gives the person whom an id stands for today. */
  constructor({ optOuts, hiddenNames, roster }: OfficeRecords, current: (id: number) => Entity | undefined) {
    const requests = optOuts.flatMap(({ person: id, lastId }) => {
      const person = current(id);
      return person ? { person, lastId } : [];
    });
    for (const { person } of requests) this.optedOut.add(person.id);
    this.optedOutBySign = indexBy(requests, ({ person }) => formsAndKeysOf(person));
    this.hiddenByForm = keyedBy(hiddenNames, ({ spelling }) => parseName(spelling).form);
    this.earliestLastId = [...requests, ...hiddenNames].reduce(
      (least, { lastId }) => Math.min(least, lastId),
      Infinity,
    );
    this.listed = new Set(roster.map(({ person }) => current(person)?.id));
    for (const { person, spelling } of hiddenNames)
      append(this.hidden, current(person)?.id ?? person, parseName(spelling));
  }

  /** The entity as it may be shown, if it may. */
  applyTo(entity: Entity): Entity | undefined {
    if (entity.kind !== "person") return entity;
    if (isErased(entity) || this.optedOut.has(entity.id)) return undefined;
    if (entity.id <= this.earliestLastId && !this.hidden.has(entity.id)) return entity;
    if (!this.granted.has(entity))
      this.granted.set(entity, this.mayHaveOptedOut(entity) ? undefined : this.withoutHiddenNames(entity));
    return this.granted.get(entity);
  }

  /** A harvest can part someone's works, or bring new ones, under a new id. Only a roster entry clears it. The same goes for a hidden name. */
  private mayHaveOptedOut(entity: Entity): boolean {
    const requests = formsAndKeysOf(entity).flatMap((sign) => this.optedOutBySign.get(sign) ?? []);
    return !this.listed.has(entity.id) && requests.some(({ lastId }) => entity.id > lastId);
  }

  /** With a hidden name go its other spellings, unless they could be spellings of the name that is shown. */
  private withoutHiddenNames(entity: Entity): Entity | undefined {
    const inherited = formsAndKeysOf(entity)
      .flatMap((sign) => this.hiddenByForm.get(sign) ?? [])
      .filter(({ lastId }) => entity.id > lastId && !this.listed.has(entity.id));
    const hidden = [
      ...(this.hidden.get(entity.id) ?? []),
      ...inherited.map(({ spelling }) => parseName(spelling)),
    ];
    if (hidden.length === 0) return entity;
    const isNamed = (spelling: string): boolean =>
      hidden.some(({ form }) => form === parseName(spelling).form);
    const name = [entity.name, ...entity.aliases].find((spelling) => !isNamed(spelling));
    if (name === undefined) return undefined;
    const isVariant = (spelling: string): boolean =>
      hidden.some((former) => compareNames(former, parseName(spelling))) &&
      !compareNames(parseName(name), parseName(spelling));
    return {
      ...entity,
      name,
      aliases: entity.aliases.filter((alias) => !isNamed(alias) && !isVariant(alias)),
    };
  }
}

function formsAndKeysOf(entity: Entity): string[] {
  return distinct([
    ...spellingsOf(entity).map((spelling) => parseName(spelling).form),
    ...(entity.identifiers ?? []),
  ]);
}
