// A made-up graduate school: a line of soil scientists, an astronomer, a poet, and two namesakes. Nobody here is real.
import { recommend } from "../../src/answers/recommend.js";
import { Models } from "../../src/answers/serving/models.js";
import { Site } from "../../src/answers/serving/site.js";
import { importAs } from "../../src/transfer/import.js";
import { college } from "./college.js";
import { personNamed } from "./entities.js";
import { atEnd, scratchFile } from "./scratch.js";

const SOILS = { department: "Soil Science", institution: "North College" };
const STARS = { department: "Astronomy", institution: "South College" };
const VERSE = { department: "Letters", institution: "South College" };

export const thesis = (id, author, advisors, degree, year, title, more = {}) => ({
  ...{ id, type: "thesis", title, authors: [author], advisors, degree, year },
  ...{ url: `https://college.example/items/${id}`, ...more },
});

// prettier-ignore
export const THESES = [
  thesis("t1", "Marlowe, Ines", ["Vantongeren, Hugo"], "PhD", 1999, "The drainage of clay soil", SOILS),
  thesis("t2", "Abara, Nkem", ["Marlowe, Ines"], "PhD", 2012, "Earthworm burrows and the drainage of clay soil", { ...SOILS, keywords: ["Earthworms", "Drainage"] }),
  thesis("t3", "Brandt, Olaf", ["Marlowe, Ines", "Okonkwo, Theo"], "MSc", 2022, "Erosion of clay soil under barley", { ...SOILS, keywords: ["Erosion", "Drainage"] }),
  thesis("t4", "Castell, Pia", ["Abara, Nkem"], "BSc", 2023, "Earthworms in the soil of barley fields", SOILS),
  thesis("t5", "Dunmore, Quinn", ["Okonkwo, Theo"], "PhD", 2021, "Telescope spectra of planets around dwarf stars", STARS),
  thesis("t6", "Eskola, Riikka", ["Okonkwo, Theo"], "PhD", 2023, "Dust and gas around newborn dwarf stars", STARS),
  thesis("t7", "Farouk, Samir", ["Lindqvist, Saga"], "MA", 2023, "A rima e a métrica nas baladas medievais do norte de Portugal", { ...VERSE, language: "pt" }),
  thesis("t8", "Gallo, Tessa", ["Rivers, Sam"], "PhD", 2022, "The sonnet in exile", { ...VERSE, advisorIds: ["0000-0002-1825-0097"] }),
  thesis("t9", "Hirano, Umi", ["Rivers, Sam"], "PhD", 2022, "Comets of the outer belt", { ...STARS, advisorIds: ["0000-0001-5109-3700"] }),
];

/** As `college`, with ways to import a table, to name a person's id, and to ask as of the latest change. */
export async function faculty(works = THESES, { trained = true } = {}) {
  const site = await college(works);
  if (trained) await site.train({ only: "supervisors" });
  const models = new Models(site.store, site.data, (warning) => site.warnings.push(warning));
  atEnd(() => models.close());
  const now = (settings) => Site.open(site.store, settings);
  return {
    ...site,
    now,
    load: (kind, table, options = {}) =>
      importAs(kind, site.store, [scratchFile("table.csv", table)], options),
    person: (name) => personNamed(site.store, name),
    id: async (name) => `p${(await personNamed(site.store, name)).id}`,
    async ask(query, settings = {}) {
      await models.refresh();
      return recommend(await now(settings), models, "supervisors", query);
    },
  };
}

/** Twenty students of Marlowe's, with nine students each. Every name is made of its own syllables. */
export function largeFamily() {
  const syllable = (number) => "bdfgklmnprstvz"[number % 14] + "aeiou"[Math.floor(number / 14) % 5];
  const word = (number) => [number, number * 3 + Math.floor(number / 70), number * 11].map(syllable).join("");
  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const name = (number) => `${capital(word(number))}, ${capital(word(number + 211))}`;
  return Array.from({ length: 200 }, (_, at) => {
    const [advisor, year] = at < 20 ? ["Marlowe, Ines", 2002 + (at % 8)] : [name(at % 20), 2014 + (at % 9)];
    return thesis(`f${at}`, name(at), [advisor], "PhD", year, `Peat of the ${word(at)} marshes`, SOILS);
  });
}
