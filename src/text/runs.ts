// Most of the time of training goes into looking words up, so this finds them without making a string of each.

const [UNSEEN, SEPARATOR, LETTER, MARK] = [0, 1, 2, 3];
const kinds = new Uint8Array(0x110000);

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  return (kinds[code] = /[\p{L}\p{N}]/u.test(character)
    ? LETTER
    : /\p{M}/u.test(character)
      ? MARK
      : SEPARATOR);
}

/** Steps through a text's runs of letters and digits, with their marks. */
export class Runs {
  start = 0;
  end = 0;
  hash = 0;

  constructor(readonly text: string) {}

  get spelling(): string {
    return this.text.slice(this.start, this.end);
  }

  /** Moves to the next run, if there is one. */
  next(): boolean {
    const { text } = this;
    let start = this.end;
    let at = start;
    let hash = 0;
    while (at < text.length) {
      let code = text.charCodeAt(at);
      if (code >= 0xd800) code = text.codePointAt(at)!;
      const kind = kinds[code] === UNSEEN ? classify(code) : kinds[code];
      const isInRun = kind === LETTER || (kind === MARK && at > start);
      if (!isInRun && at > start) break;
      at += code > 0xffff ? 2 : 1;
      if (isInRun) hash = Math.imul(hash ^ code, 0x01000193);
      else start = at;
    }
    this.start = start;
    this.end = at;
    this.hash = hash ^ (hash >>> 15);
    return at > start;
  }
}

/** A hash table from spellings to whole numbers, probed linearly. */
export class SpellingTable {
  /** For each slot: the hash, where the spelling starts in `letters`, its length (0 if free), and the value. */
  private slots = new Int32Array(4 * 256);
  private letters = new Uint16Array(1024);
  private lettersUsed = 0;
  private size = 0;

  get({ text, start, end, hash }: Runs): number | undefined {
    const { slots, letters } = this;
    const length = end - start;
    for (let slot = this.wrap(hash << 2); slots[slot + 2] !== 0; slot = this.wrap(slot + 4)) {
      if (slots[slot] !== hash || slots[slot + 2] !== length) continue;
      const offset = slots[slot + 1]!;
      let same = 0;
      while (same < length && letters[offset + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return slots[slot + 3];
    }
    return undefined;
  }

  /** The spelling must be new. */
  add({ text, start, end, hash }: Runs, value: number): void {
    const length = end - start;
    if (this.lettersUsed + length > this.letters.length) {
      const larger = new Uint16Array(2 * (this.lettersUsed + length));
      larger.set(this.letters);
      this.letters = larger;
    }
    if (++this.size * 8 > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += 4)
        if (old[slot + 2] !== 0) this.place(old.subarray(slot, slot + 4));
    }
    this.place([hash, this.lettersUsed, length, value]);
    for (let at = start; at < end; at++) this.letters[this.lettersUsed++] = text.charCodeAt(at);
  }

  private place(entry: ArrayLike<number>): void {
    let slot = this.wrap(entry[0]! << 2);
    while (this.slots[slot + 2] !== 0) slot = this.wrap(slot + 4);
    this.slots.set(entry, slot);
  }

  private wrap(slot: number): number {
    return slot & (this.slots.length - 1);
  }
}
