import type { Random } from "../math/random.js";
import { withoutAccents } from "../text/accents.js";
import { deck } from "./deck.js";
import names from "./names.json" with { type: "json" };

export interface Person {
  /** The library's authority id. */
  id: string;
  given: string;
  family: string;
}

/** Invents one person a call. No two share family name and initial, so every spelling has one right reading. */
export function personMaker(random: Random): () => Person {
  const initials = [...new Set(names.given.map(initialOf))];
  const nextName = deck(
    names.family.flatMap((family) => initials.map((initial) => ({ family, initial }))),
    random,
  );
  let made = 0;
  return () => {
    const { family, initial } = nextName();
    const given = random.pick(names.given.filter((name) => initialOf(name) === initial));
    return { id: `person-${++made}`, given, family };
  };
}

export function catalogueName({ given, family }: Person): string {
  return `${family}, ${given}`;
}

/** A name as a depositor might type it: mostly in full, at times with an initial, without accents or turned round. */
export function spell(person: Person, random: Random): string {
  const chance = random.next();
  if (chance < 0.08) return `${person.family}, ${initialOf(person.given)}.`;
  if (chance < 0.14) return `${person.given} ${person.family}`;
  if (chance < 0.24) return withoutAccents(catalogueName(person));
  return catalogueName(person);
}

function initialOf(given: string): string {
  return withoutAccents(given).charAt(0);
}
