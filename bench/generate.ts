// Writes a made-up corpus, for timing only: npx tsx bench/generate.ts WORKS [SHARE_OF_THESES] > works.jsonl
// Words and family names follow Zipf's law, and each work keeps to a topic, as its people and venue do.
import { once } from "node:events";
import { Random } from "../src/math/random.js";

const amount = Number(process.argv[2]);
const shareOfTheses = Number(process.argv[3] ?? 0.4);
if (!(amount > 0)) throw new Error("Say how many works to write.");

const TOPICS = Math.ceil(Math.sqrt(amount) * 2);
const VENUES = Math.min(10_000, Math.ceil(amount / 30));
const ADVISORS = Math.ceil((amount * shareOfTheses) / 7.5);
const AUTHORS = Math.ceil(amount / 2);
const VOCABULARY = 400_000;
const LARGEST_COLLABORATION = 3000;

const random = new Random(1);
const FUNCTION_WORDS = "the of and in to with that this for which were these from have between their".split(
  " ",
);
const SYLLABLES = "con ter pro ver ment sti ran ble gra phy lo tion ser ward ing com spe tri mor den".split(
  " ",
);

function spelled(number: number): string {
  const syllable = SYLLABLES[number % SYLLABLES.length]!;
  return number < SYLLABLES.length ? syllable : spelled(Math.floor(number / SYLLABLES.length)) + syllable;
}
const capitalised = (word: string): string => word[0]!.toUpperCase() + word.slice(1);
const zipf = (size: number, flatHead: number): number =>
  Math.floor(flatHead * ((size + flatHead) / flatHead) ** random.next() - flatHead);
const inTopic = (topic: number, size: number): number =>
  (topic + TOPICS * random.below(Math.ceil(size / TOPICS))) % size;
const several = <Item>(length: number, make: () => Item): Item[] => Array.from({ length }, make);

const WORDS = Array.from({ length: VOCABULARY }, (_, at) => spelled(at + 20));
const term = (topic: number): string =>
  WORDS[random.next() < 0.3 ? (1000 + topic * 137 + zipf(300, 5)) % VOCABULARY : zipf(VOCABULARY, 15)]!;
const prose = (topic: number, words: number): string =>
  several(words, () => (random.next() < 0.4 ? random.pick(FUNCTION_WORDS) : term(topic))).join(" ");

const names = several(ADVISORS + AUTHORS, () => {
  const [family, first, middle] = [zipf(150_000, 8), zipf(8000, 20), zipf(8000, 20)].map((each) =>
    capitalised(spelled(each + 400)),
  );
  return `${family}, ${first} ${middle}`;
});

const earlier = several(TOPICS, (): number[] => []);
for (let at = 0; at < amount; at++) {
  const topic = random.below(TOPICS);
  const author = (): string => names[inTopic(topic, names.length)]!;
  const work = {
    id: `made-up:${at}`,
    title: capitalised(prose(topic, 12)),
    abstract: `${capitalised(prose(topic, 140))}.`,
    keywords: several(4, () => term(topic)),
    language: "en",
    year: 1996 + Math.floor(30 * Math.sqrt(at / amount)),
    url: `https://portal.example/items/${at}`,
  };
  const kind =
    random.next() < shareOfTheses
      ? {
          type: "thesis",
          authors: [author()],
          advisors: [names[inTopic(topic, ADVISORS)]],
          degree: random.pick(["master", "doctoral"]),
          department: `Department of ${WORDS[topic % 400]}`,
          institution: `University of ${WORDS[random.below(300)]}`,
        }
      : {
          type: "article",
          authors: several(at % 250_000 === 999 ? LARGEST_COLLABORATION : 1 + random.below(5), author),
          venue: `Journal of ${capitalised(WORDS[1000 + inTopic(topic, VENUES)]!)}`,
          references: several(
            Math.min(5, earlier[topic]!.length),
            () => `made-up:${random.pick(earlier[topic]!)}`,
          ),
        };
  earlier[topic]!.push(at);
  if (!process.stdout.write(`${JSON.stringify({ ...work, ...kind })}\n`)) await once(process.stdout, "drain");
}
