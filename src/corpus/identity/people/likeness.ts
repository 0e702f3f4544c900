import { slipBetween, type Slip } from "../spelling.js";
import { fullFormsOf } from "./familiar-names.js";
import { isInitial, type Name } from "./name.js";

/** How two names can be read as one. */
export interface Likeness {
  /** The words that answer to each other. */
  pairs: [string, string][];
  /** How unusual it is for one person's name to vary so, in the units of `Rarity`. */
  cost: number;
  /** They contradict each other in a middle initial, so one would have to be a mistake. */
  clash?: boolean;
}

const COST = {
  suffixDropped: 1.5,
  middleNameDropped: 1,
  firstInitialDropped: 1,
  firstNameDropped: 2.5,
  secondSurnameDropped: 1.5,
  lastWordDropped: 2.5,
  firstSurnameDropped: 3.5,
  onlySurnameDropped: 5.5,
  orderUnmarked: 1.5,
  orderContradicted: 4.5,
  familiarForm: 1.5,
  cutShort: 4.5,
  sameSound: 1,
  surnameSlip: { swapped: 2.5, omitted: 3, changed: 4 },
  givenNameSlip: { swapped: 2.5, omitted: 4, changed: 4.5 },
  middleInitialChanged: 5,
};

/** Below this length, one letter makes another name. */
const SHORTEST_SLIP = 6;

/** Undefined if the names cannot be one person's. */
export function compareNames(a: Name, b: Name): Likeness | undefined {
  if (a.form === b.form) return { pairs: a.words.map((word) => [word, word]), cost: 0 };
  if (a.words.length === 0 || b.words.length === 0) return undefined;
  if (contradict(a.suffix, b.suffix) || contradict(a.born, b.born)) return undefined;
  const likeness =
    withSameSurname(a, b) ?? withExtraSurname(a, b) ?? withExtraSurname(b, a) ?? reordered(a, b);
  return charged(likeness, a.suffix === b.suffix ? 0 : COST.suffixDropped);
}

function contradict(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function charged(likeness: Likeness | undefined, cost: number): Likeness | undefined {
  return likeness && { ...likeness, cost: likeness.cost + cost };
}

function withSameSurname(a: Name, b: Name): Likeness | undefined {
  const [lastOfA, lastOfB] = [a.words.at(-1)!, b.words.at(-1)!];
  // "Ruiz G., Juan" abbreviates the second surname.
  const back = abbreviates(lastOfA, lastOfB) || abbreviates(lastOfB, lastOfA) ? 2 : 1;
  return alignAt(a, a.words.length - back, b, b.words.length - back);
}

/** "Ruiz, Juan" and "Ruiz Gil, Juan"; a married name. */
function withExtraSurname(short: Name, long: Name): Likeness | undefined {
  const at = long.words.length - 2;
  const unmarked = long.inverted ? COST.onlySurnameDropped : COST.lastWordDropped;
  const cost = at >= long.familyAt ? COST.secondSurnameDropped : unmarked;
  return charged(alignAt(short, short.words.length - 1, long, at), cost);
}

/** "Ruiz Gil Juan" and "Ruiz Gil, Juan"; given name and surname entered in each other's box. */
function reordered(a: Name, b: Name): Likeness | undefined {
  const { length } = a.words;
  if (length !== b.words.length) return undefined;
  const shift = b.words.indexOf(a.words[0]!);
  if (shift < 1 || !a.words.every((word, at) => word === b.words[(at + shift) % length])) return undefined;
  const cost = a.inverted && b.inverted ? COST.orderContradicted : COST.orderUnmarked;
  return { pairs: a.words.map((word) => [word, word]), cost };
}

/** Takes the words at these places for the same surname, and matches up the words before them. */
function alignAt(a: Name, endOfA: number, b: Name, endOfB: number): Likeness | undefined {
  if (endOfA > endOfB) return alignAt(b, endOfB, a, endOfA);
  if (endOfA < 1) return undefined;
  const surnames: [string, string] = [a.words[endOfA]!, b.words[endOfB]!];
  let cost = surnameCost(...surnames);
  if (cost === undefined) return undefined;

  const pairs = [surnames];
  let next = 0;
  for (let at = 0; at < endOfB; at++) {
    const [word, wanted] = [b.words[at]!, a.words[next]!];
    const among = at >= b.familyAt && next >= a.familyAt ? surnameOrInitialCost : givenNameCost;
    const matched = next < endOfA ? among(wanted, word) : undefined;
    if (matched !== undefined) {
      // Someone who goes by a middle name spells it out.
      if (next === 0 && at > 0 && (wanted !== word || isInitial(word))) return undefined;
      pairs.push([wanted, word]);
      cost += matched;
      next++;
    } else {
      if (at < 2 && b.doubleFirst && !isInitial(a.words[0]!)) return undefined;
      cost += droppingCost(b, at);
    }
  }
  return next === endOfA ? { pairs, cost } : withChangedInitial(a, b);
}

function droppingCost({ words, familyAt }: Name, at: number): number {
  if (isInitial(words[at]!)) return at === 0 ? COST.firstInitialDropped : 0;
  if (at >= familyAt) return COST.firstSurnameDropped;
  return at === 0 ? COST.firstNameDropped : COST.middleNameDropped;
}

function withChangedInitial({ words: a }: Name, { words: b }: Name): Likeness | undefined {
  if (a.length !== 3 || b.length !== 3 || a[0] !== b[0] || a[2] !== b[2]) return undefined;
  if (isInitial(a[0]!) || !isInitial(a[1]!) || !isInitial(b[1]!)) return undefined;
  return { pairs: [0, 2].map((at) => [a[at]!, b[at]!]), cost: COST.middleInitialChanged, clash: true };
}

function abbreviates(initial: string, word: string): boolean {
  return isInitial(initial) && word.startsWith(initial.slice(0, -1));
}

function surnameCost(a: string, b: string): number | undefined {
  if (isInitial(a) || isInitial(b)) return undefined;
  return a === b ? 0 : misspellingCost(a, b, COST.surnameSlip);
}

function surnameOrInitialCost(a: string, b: string): number | undefined {
  return abbreviates(a, b) || abbreviates(b, a) ? 0 : surnameCost(a, b);
}

function givenNameCost(a: string, b: string): number | undefined {
  if (a === b || abbreviates(a, b) || abbreviates(b, a)) return 0;
  if (isInitial(a) || isInitial(b)) return undefined;
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (fullFormsOf(short).includes(long)) return COST.familiarForm;
  if (short.length > 2 && long.length > short.length + 2 && long.startsWith(short)) return COST.cutShort;
  // The ending is all that parts Daniel from Daniela, and Roberto from Roberta.
  if (long.slice(0, -1) === short.slice(0, long.length - 1) && /[aeo]$/.test(long)) return undefined;
  return misspellingCost(a, b, COST.givenNameSlip);
}

function misspellingCost(a: string, b: string, costs: Record<Slip, number>): number | undefined {
  if (a[0] !== b[0] || Math.abs(a.length - b.length) > 2) return undefined;
  if (Math.max(a.length, b.length) < SHORTEST_SLIP) return undefined;
  if (soundOf(a) === soundOf(b)) return COST.sameSound;
  const slip = slipBetween(a, b);
  return slip && costs[slip];
}

/** Evens out the spellings that one name is given by ear: Müller and Mueller, Jeffrey and Jeffery. */
function soundOf(word: string): string {
  return word.replace(/(?<=[aou])e|c(?=k)|(?<=[^sz])h|(.)(?=\1)|e(?=ry$)|(?<=r)e(?=y$)|[yz]/g, (found) =>
    found === "y" ? "i" : found === "z" ? "s" : "",
  );
}
