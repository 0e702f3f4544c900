import { WORK_FIELD_NAMES, type Translation, type Work } from "../../../corpus/work.js";
import { addNotices, readAbstracts, readIds, readNotices } from "../../../store/notices.js";
import { change, type Store } from "../../../store/store.js";
import { readWorksByKey, saveWorks } from "../../../store/works.js";
import { isDetectable } from "../../../text/detect-language.js";
import { fold } from "../../clean/text.js";
import { cleanWork } from "../../clean/work.js";
import { prepareChanges } from "../../prepare.js";
import { soundsLegal } from "./parts/descriptions.js";
import { FEWEST_REPEATS, RepeatSieve } from "./repeats.js";

const SENTENCE_BREAK = /(?<=[.!?]) (?=[\p{Lu}©])/u;

/** Under how many different titles a passage must stand to be a notice. Copies of one work share their title. */
const TITLES_IF_LEGAL = FEWEST_REPEATS;
const TITLES_OTHERWISE = 5;

type Text = Pick<Work, "title" | "abstract" | "translations">;
type TitlesByPassage = Map<string, Set<string>>;

/** The work without the passages known to be notices; the same object if it has none. */
export function withoutNotices(work: Work, notices: ReadonlySet<string>): Work {
  if (notices.size === 0 || !passagesIn(work).some((passage) => notices.has(passage))) return work;
  const [original, ...translations] = [work, ...(work.translations ?? [])].map((version): Translation => ({
    ...version,
    abstract: version.abstract && remainder(version.abstract, notices),
    // A stored work's language was detected, perhaps from the notice, so it has to be detected again.
    language: version.language && !isDetectable(version.language) ? version.language : undefined,
  }));
  const standIn = original!.abstract ? undefined : translations.find((version) => version.abstract);
  if (standIn) [original!.abstract, standIn.abstract] = [standIn.abstract, undefined];
  return cleanWork({ ...work, ...original, title: work.title, translations });
}

/**
 * Finds the notices among a source's stored works and takes them out. Only the whole store is counted, and
 * notices are saved before any work changes, so neither the order of pages nor an interruption matters.
 * A sieve that every one of the works has been through saves reading them all again.
 */
export async function removeNotices(store: Store, source: number, sieve?: RepeatSieve): Promise<void> {
  sieve ??= await sieveOf(store, source);
  await addNotices(store, source, await findNotices(store, source, sieve));
  const notices = await readNotices(store, source);
  if (notices.size === 0) return;
  for await (const page of readAbstracts(store, source)) {
    const affected = page.filter((text) => passagesIn(text).some((passage) => notices.has(passage)));
    if (affected.length === 0) continue;
    await change(store, async (transaction) => {
      const stored = await readWorksByKey(
        transaction,
        affected.map(({ key }) => key),
        WORK_FIELD_NAMES,
      );
      const works = stored.map((work) => withoutNotices(work, notices));
      await saveWorks(transaction, source, await prepareChanges(transaction, source, works));
    });
  }
}

async function sieveOf(store: Store, source: number): Promise<RepeatSieve> {
  const sieve = new RepeatSieve();
  for await (const page of readAbstracts(store, source))
    for (const text of page) sieve.add(text.id, passagesIn(text));
  return sieve;
}

async function findNotices(store: Store, source: number, sieve: RepeatSieve): Promise<string[]> {
  if (!sieve.hasSuspects) return [];
  const titlesOf: TitlesByPassage = new Map();
  for await (const page of readIds(store, source)) {
    const suspects = page.filter(({ id }) => sieve.isSuspect(id)).map(({ key }) => key);
    for (const text of await readWorksByKey(store, suspects, ["title", "abstract", "translations"]))
      addTitle(titlesOf, text, (passage) => sieve.mayRepeat(passage));
  }
  return noticesIn(titlesOf);
}

/** The notices among works that are all at hand, such as those of one file. */
export function noticesAmong(works: Work[]): Set<string> {
  const titlesOf: TitlesByPassage = new Map();
  for (const work of works) addTitle(titlesOf, work, () => true);
  return new Set(noticesIn(titlesOf));
}

function addTitle(titlesOf: TitlesByPassage, text: Text, mayRepeat: (passage: string) => boolean): void {
  for (const passage of passagesIn(text).filter(mayRepeat)) {
    const titles = titlesOf.get(passage) ?? new Set();
    if (titles.size < TITLES_OTHERWISE) titlesOf.set(passage, titles.add(fold(text.title)));
  }
}

function noticesIn(titlesOf: TitlesByPassage): string[] {
  return [...titlesOf].flatMap(([passage, titles]) =>
    titles.size >= (soundsLegal(passage) ? TITLES_IF_LEGAL : TITLES_OTHERWISE) ? passage : [],
  );
}

/** What could be a notice: any paragraph, and a legal sentence within one. Honest abstracts share other sentences. */
export function passagesIn({ abstract, translations = [] }: Text): string[] {
  const passages: string[] = [];
  for (const version of [{ abstract }, ...translations]) {
    for (const paragraph of version.abstract?.split("\n\n") ?? []) {
      passages.push(paragraph);
      for (const sentence of legalSentences(paragraph)) passages.push(sentence);
    }
  }
  return passages;
}

function legalSentences(paragraph: string): string[] {
  return soundsLegal(paragraph) ? paragraph.split(SENTENCE_BREAK).filter(soundsLegal) : [];
}

function remainder(abstract: string, notices: ReadonlySet<string>): string {
  const isKept = (passage: string): boolean => !notices.has(passage);
  const paragraphs = abstract.split("\n\n").filter(isKept);
  return paragraphs.map((paragraph) => paragraph.split(SENTENCE_BREAK).filter(isKept).join(" ")).join("\n\n");
}
