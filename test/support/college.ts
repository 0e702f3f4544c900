// A made-up college: three fields, each with a journal and an advisor. No record here is real.
import { settleIdentity } from "../../src/corpus/identity/settle.js";
import { createPlugin } from "../../src/index.js";
import { loadSettings } from "../../src/settings/settings.js";
import { importFiles } from "../../src/sources/files/works/import.js";
import { train } from "../../src/training/train.js";
import { toLines } from "./cli.js";
import { atEnd, scratchFile, scratchFolder, scratchStore } from "./scratch.js";

const FIELDS = {
  soil: {
    venue: "Journal of Imaginary Soils",
    advisor: "Marlowe, Ines",
    titles: [
      "Earthworm burrows and the drainage of clay soil",
      "Compost raises nitrogen in the soil of barley fields",
      "Erosion of terraced soil after heavy rain",
      "Fungi among the roots of wheat in dry soil",
      "Drainage and erosion of clay terraces under barley",
      "Nitrogen cycling by earthworms and fungi in compost",
    ],
  },
  star: {
    venue: "Annals of Invented Astronomy",
    advisor: "Okonkwo, Theo",
    titles: [
      "The spectra of dwarf stars in a distant galaxy",
      "A telescope survey of planets orbiting bright stars",
      "Dust and gas around newborn stars",
      "Supernova remnants and the ages of stars in clusters",
      "Orbits of planets around dwarf stars seen by telescope",
      "Gas spectra of supernova remnants in the galaxy",
    ],
  },
  poem: {
    venue: "Review of Unwritten Verse",
    advisor: "Lindqvist, Saga",
    titles: [
      "Rhyme and metre in the medieval ballad",
      "The sonnet as elegy in exile poetry",
      "Translating metaphor in lyric poetry",
      "Manuscripts of ballad poetry and their scribes",
      "Metaphor and rhyme in the lyric sonnet",
      "Scribes of medieval elegy and their metre",
    ],
  },
};

/** soil-0 to soil-3 are articles, soil-4 and soil-5 theses; likewise star and poem. */
export const WORKS = Object.entries(FIELDS).flatMap(([field, { venue, advisor, titles }]) =>
  titles.map((title, at) => ({
    id: `${field}-${at}`,
    title,
    year: 2018 + at,
    url: `https://college.example/items/${field}-${at}`,
    ...(at < 4 ? { type: "article", venue } : { type: "thesis", advisors: [advisor] }),
  })),
);

const WRITERS = {
  soil: ["Abara, Nkem", "Brandt, Olaf", "Castell, Pia"],
  star: ["Dunmore, Quinn", "Eskola, Riikka", "Castell, Pia"],
  poem: ["Farouk, Samir", "Gallo, Tessa", "Hirano, Umi"],
};

/** The same works with authors, each citing the two before it in its field. Castell writes in two fields. */
export const LINKED_WORKS = WORKS.map((each) => {
  const [field, number] = each.id.split("-");
  const at = Number(number);
  return {
    ...each,
    authors: [WRITERS[field][at % 3], WRITERS[field][(at + 1) % 3]],
    references: [at - 1, at - 2].filter((earlier) => earlier >= 0).map((earlier) => `${field}-${earlier}`),
  };
});

export const SOIL = { title: "Earthworms and the erosion of clay soil under barley" };
export const STARS = { title: "Telescope spectra of planets around dwarf stars" };

export const work = (id, changes = {}) => ({ ...WORKS.find((each) => each.id === id), ...changes });

/** A data folder with the works imported, and ways to change it as another process would. */
export async function college(works = WORKS) {
  const data = scratchFolder();
  const store = await scratchStore(data);
  const warnings = [];
  const site = {
    data,
    store,
    warnings,
    async add(more) {
      await importFiles(store, [scratchFile("works.jsonl", toLines(more))]);
      await settleIdentity(store);
    },
    train: async (options = {}) =>
      train(store, data, await loadSettings(store), options, (warning) => warnings.push(warning)),
    async open(settings = {}) {
      const log = (line) => warnings.push(line);
      const plugin = await createPlugin({ data, settings, logger: { info() {}, warn: log, error: log } });
      atEnd(() => plugin.close());
      return plugin;
    },
  };
  if (works.length > 0) await site.add(works);
  return site;
}

export async function trainedCollege(works = WORKS) {
  const site = await college(works);
  await site.train();
  return site;
}

export const names = ({ results }) => results.map(({ name }) => name);

/** The source ids of all the works in an answer, as results or as evidence. */
export const worksIn = ({ results }) =>
  results.flatMap((result) => [result, ...result.evidence].flatMap(({ sourceId }) => sourceId ?? []));
