// Made-up theses of three advisors, in English and in Portuguese, for tests with a real encoder.
import { storeSetting } from "../../src/store/settings.js";
import { college } from "./college.js";

const TITLES = {
  "Marlowe, Ines": [
    ["Adolescent depression and its treatment", "A depressão na adolescência e seu tratamento"],
    ["Anxiety disorders among high school pupils", "Transtornos de ansiedade entre alunos do ensino médio"],
    ["Suicide prevention for young people", "Prevenção do suicídio entre jovens"],
  ],
  "Okonkwo, Theo": [
    ["Orbits of planets around dwarf stars", "Órbitas de planetas em torno de estrelas anãs"],
    ["Gas spectra of supernova remnants", "Espectros do gás em restos de supernova"],
    ["Dark matter in distant galaxies", "Matéria escura em galáxias distantes"],
  ],
  "Lindqvist, Saga": [
    ["Erosion of terraced soil after heavy rain", "Erosão do solo em terraços após chuva forte"],
    ["Compost raises the yield of barley", "A compostagem aumenta a colheita de cevada"],
    ["Irrigating wheat in a drought", "Irrigação do trigo durante a seca"],
  ],
};

export async function trainedOnTheses(encoder, language) {
  const theses = Object.entries(TITLES).flatMap(([advisor, titles]) =>
    titles.map(([en, pt]) => ({ id: en, type: "thesis", title: { en, pt }[language], advisors: [advisor] })),
  );
  const site = await college(theses);
  await storeSetting(site.store, "encoder.model", encoder);
  await site.train();
  return site;
}

/** Queries that share no word with any thesis, and who should come first. */
export const PARAPHRASES = {
  "teen mental health": "Marlowe, Ines",
  "telescopes that look for alien worlds": "Okonkwo, Theo",
  "better harvests on dry farmland": "Lindqvist, Saga",
};
