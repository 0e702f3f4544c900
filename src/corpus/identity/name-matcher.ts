import { distinct, indexBy } from "../../common/collections.js";
import { readEntityRecords } from "../../store/identity/entities.js";
import type { Store } from "../../store/store.js";
import { presenceTest } from "./directory.js";
import { publicId, spellingsOf, type EntityKind, type EntityRecord } from "./entity.js";
import { conflictingKey, isPersonal } from "./people/keys.js";
import { compareNames } from "./people/likeness.js";
import { isInitial, parseName } from "./people/name.js";
import { settleIdentity } from "./settle.js";
import { isShortFor, parseVenue } from "./venues/name.js";

/** Initials, a dropped middle name or a short form, but no misspelling. In the units of `Likeness`. */
const USUAL_VARIATION = 1.5;

export interface NameMatch {
  /** None if the name is unknown, and several if it is ambiguous; those with most works first. */
  found: EntityRecord[];
  /** False if they were found only by a variant of the name, which someone should check. */
  exact: boolean;
}

/** Finds who is meant by a name that someone has typed, among the people or among the venues. */
export class NameMatcher {
  private readonly byKey: Map<string, EntityRecord[]>;
  private readonly byForm: Map<string, EntityRecord[]>;
  private byWord?: Map<string, EntityRecord[]>;

  constructor(
    private readonly kind: EntityKind,
    private readonly records: EntityRecord[],
  ) {
    this.byKey = indexBy(records, (record) => [publicId(record), ...record.identifiers]);
    this.byForm = indexBy(records, (record) => distinct(spellingsOf(record).map((one) => this.formOf(one))));
  }

  /** Of all who have a work or have been declared. */
  static async open(store: Store, kind: EntityKind): Promise<NameMatcher> {
    await settleIdentity(store);
    const isPresent = await presenceTest(store);
    return new NameMatcher(kind, await readEntityRecords(store, isPresent, kind));
  }

  /** `keys` are ids such as "p12", people's keys as `personKeyOf` writes them, or ISSNs. They outrank the name. */
  match(name: string, keys: string[] = []): NameMatch {
    const keyed = distinct(keys.flatMap((key) => this.byKey.get(key) ?? []));
    if (keyed.length === 1) return { found: keyed, exact: true };
    const isPossible = (record: EntityRecord): boolean =>
      (keyed.length === 0 || keyed.includes(record)) &&
      !conflictingKey(keys.filter(isPersonal), record.identifiers);
    const same = this.byForm.get(this.formOf(name))?.filter(isPossible) ?? [];
    const found = same.length > 0 ? same : this.variantsOf(name).filter(isPossible);
    return {
      found: (found.length > 0 ? found : keyed).sort((a, b) => b.workCount - a.workCount),
      exact: same.length > 0,
    };
  }

  private formOf(spelling: string): string {
    return (this.kind === "person" ? parseName(spelling) : parseVenue(spelling)).form;
  }

  private variantsOf(spelling: string): EntityRecord[] {
    const isPerson = this.kind === "person";
    const blocksOf = (each: string): string[] =>
      isPerson
        ? parseName(each)
            .words.slice(-2)
            .filter((word) => !isInitial(word))
        : [
            parseVenue(each)
              .words.map((word) => word[0])
              .join(""),
          ];
    this.byWord ??= indexBy(this.records, (record) => distinct(spellingsOf(record).flatMap(blocksOf)));
    const near = distinct(blocksOf(spelling).flatMap((block) => this.byWord!.get(block) ?? []));
    return near.filter((isPerson ? personalVariants : venueVariants)(spelling));
  }
}

/** "Nina Hale" fits the spelling "Hale, N.", but not a person who is also spelled "Hale, Nora". */
function personalVariants(spelling: string): (record: EntityRecord) => boolean {
  const name = parseName(spelling);
  return (record) => {
    const costs = spellingsOf(record).map((each) => compareNames(name, parseName(each))?.cost);
    return costs[0] !== undefined && costs.some((cost) => cost !== undefined && cost <= USUAL_VARIATION);
  };
}

function venueVariants(spelling: string): (record: EntityRecord) => boolean {
  const name = parseVenue(spelling);
  return (record) =>
    spellingsOf(record)
      .map(parseVenue)
      .some(
        (other) =>
          (name.isAbbreviated && isShortFor(name, other)) || (other.isAbbreviated && isShortFor(other, name)),
      );
}
