import { distinct } from "../common/collections.js";
import { count, oneOf } from "../common/words.js";
import type { Declaration } from "../corpus/identity/declarations.js";
import { appearancesOf } from "../corpus/identity/directory.js";
import { LONGEST_NAME, publicId, spellingsOf, type EntityRecord } from "../corpus/identity/entity.js";
import { NameMatcher } from "../corpus/identity/name-matcher.js";
import { isPersonal, personKeyOf } from "../corpus/identity/people/keys.js";
import { parseName } from "../corpus/identity/people/name.js";
import { letters, plainWords } from "../corpus/identity/spelling.js";
import { cleanName } from "../sources/clean/names.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import { addDeclarations } from "../store/identity/declarations.js";
import type { Store } from "../store/store.js";
import { FILES } from "../store/works.js";
import { Erasures } from "./erasures.js";

const NAMESAKES_LISTED = 5;

/** A person as a row of the office's files names them. */
export interface Naming {
  name: string;
  /** One of our ids, such as "p12", an ORCID or a Lattes id. */
  keys: string[];
  department?: string;
}

/** Someone who is known, or one of the newcomers, who get their ids when all has been read. */
export type Person = { id?: number };

type Newcomer = Person & { declaration: Declaration };

/** Without a person, the row must be left out. A remark completes "row 7: ...". */
export interface Finding {
  person?: Person;
  remark?: string;
}

export function readName(text: string, field: string): string {
  if (text.length > LONGEST_NAME) throw new RowProblem(`${field} is longer than ${LONGEST_NAME} characters`);
  const name = cleanName(text);
  if (!/\p{L}/u.test(name)) throw new RowProblem(`${field} is ${quoted(text)}, which names nobody`);
  return name;
}

/** An office's own staff numbers mean nothing here, and are passed over. */
export function keysIn(...cells: (string | undefined)[]): string[] {
  return cells.flatMap((cell = "") => {
    if (/^p\d{1,9}$/.test(cell)) return cell;
    const key = personKeyOf(cell, FILES);
    return key && isPersonal(key) ? key : [];
  });
}

/** Works out whom the rows of one import mean. */
export class PersonFinder {
  private readonly known = new Map<number, Person>();
  private readonly newcomers = new Map<string, Newcomer>();

  private constructor(
    private readonly store: Store,
    private readonly matcher: NameMatcher,
    private readonly erasures: Erasures,
  ) {}

  static async open(store: Store): Promise<PersonFinder> {
    return new PersonFinder(store, await NameMatcher.open(store, "person"), await Erasures.read(store));
  }

  /** The one with this id. */
  withId(id: number): Finding {
    if (!this.known.has(id)) this.known.set(id, { id });
    return { person: this.known.get(id) };
  }

  /** Of several who fit, the one from the same department is meant. */
  async find(naming: Naming): Promise<Finding> {
    const { name, keys } = naming;
    const { found, exact } = this.matcher.match(name, keys);
    if ((found.length === 0 || !exact) && this.erasures.covers(name, keys.find(isPersonal)))
      return { remark: "left out, because this person has been erased" };
    if (found.length === 0) return this.newcomer(naming);

    const [record, rival] = await this.inDepartment(found, naming.department);
    if (!record || rival) {
      const choices = oneOf(found.slice(0, NAMESAKES_LISTED).map(labelOf));
      return {
        remark: `left out, because ${quoted(name)} is ambiguous: it may be ${choices}. Give the id that is meant`,
      };
    }
    // A staff number, or an id from another site, can look like one of ours.
    const words = new Set(spellingsOf(record).flatMap(plainWords));
    if (
      keys.includes(publicId(record)) &&
      !plainWords(name).some((word) => word.length > 1 && words.has(word))
    )
      return { remark: `left out, because its id is that of ${labelOf(record)}, not of ${quoted(name)}` };
    return {
      ...this.withId(record.id),
      remark: exact ? undefined : `${quoted(name)} was taken for ${labelOf(record)}`,
    };
  }

  /** Gives the newcomers their ids. */
  async declareNewcomers(transaction: Store, wanted: Person[]): Promise<void> {
    const kept = new Set(wanted);
    const newcomers = [...this.newcomers.values()].filter((newcomer) => kept.has(newcomer));
    const ids = await addDeclarations(
      transaction,
      newcomers.map(({ declaration }) => declaration),
    );
    newcomers.forEach((newcomer, at) => (newcomer.id = ids[at]));
  }

  private newcomer({ name, keys, department }: Naming): Finding {
    const identifiers = distinct(keys.filter(isPersonal));
    const sign = [parseName(name).form, ...identifiers].join(" ");
    if (this.newcomers.has(sign)) return { person: this.newcomers.get(sign) };
    const person: Newcomer = { declaration: { kind: "person", name, identifiers, department } };
    this.newcomers.set(sign, person);
    return {
      person,
      remark: `${quoted(name)} is unmatched: no record names them, so they were added as a new person`,
    };
  }

  private async inDepartment(records: EntityRecord[], department = ""): Promise<EntityRecord[]> {
    if (records.length === 1 || !department) return records;
    const members: EntityRecord[] = [];
    for (const record of records) {
      const appearances = await appearancesOf(this.store, record);
      if (appearances.some(({ work }) => letters(work.department ?? "").includes(letters(department))))
        members.push(record);
    }
    return members;
  }
}

function labelOf(record: EntityRecord): string {
  return `${record.name} (${publicId(record)}, ${count(record.workCount, "work")})`;
}
