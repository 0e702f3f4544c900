// A made-up press: a journal for each topic, whose authors stay with it or move on to the next. No record is real.
import { Random } from "../../src/math/random.js";
import { inventedName, topicWords } from "./invented.js";

export const JOURNALS = [
  "Amber Annals",
  "Basalt Bulletin",
  "Cobalt Courier",
  "Dolomite Digest",
  "Ember Essays",
];

/** Each journal has 12 regular authors, numbered from 12 times its own number. */
export const regular = (journal, number) => inventedName(12 * journal + number);

/** Nine words of the topic and, so that topics overlap, three of the next. */
export const draft = (topic, random = new Random(topic)) => ({
  title: `${topicWords(topic, 9, random)} ${topicWords((topic + 1) % JOURNALS.length, 3, random)}`,
});

const random = new Random(3);

/** 60 works a journal over ten years. From 2017, one regular of each journal a year also writes in the next. */
export const PRESS_WORKS = Array.from({ length: 300 }, (_, at) => {
  const [journal, number] = [at % 5, Math.floor(at / 5)];
  const year = 2011 + Math.floor(number / 6);
  const guests = year >= 2017 && number % 6 === 0 ? [regular((journal + 4) % 5, year - 2017)] : [];
  return {
    id: `paper-${at}`,
    ...draft(journal, random),
    year,
    venue: JOURNALS[journal],
    authors: [regular(journal, number % 12), regular(journal, (number + 1) % 12), ...guests],
    references: number >= 6 ? [`paper-${at - 30}`] : [],
  };
});
