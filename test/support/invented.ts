// Made-up corpora of any size, in which the right answer is planted. They test behaviour, never accuracy.
import { viewCorpus } from "../../src/corpus/view.js";
import { Random } from "../../src/math/random.js";
import { college } from "./college.js";

const SYLLABLES = "bal cor dun fen gim hol jas kel lum mor".split(" ");

export const inventedWord = (number) => [...String(number)].map((digit) => SYLLABLES[digit]).join("");
export const inventedName = (number) =>
  `${inventedWord(900 + number)}, ${inventedWord(70 + number)}`.replace(/\b\w/g, (first) =>
    first.toUpperCase(),
  );

/** Some words of a topic; topics share none. */
export function topicWords(topic, amount, random = new Random(topic)) {
  return Array.from({ length: amount }, () => inventedWord(1000 + 100 * topic + random.below(25))).join(" ");
}

export const viewOf = async (works) => viewCorpus((await college(works)).store, () => true);
