// Made-up works with planted structure: three guilds of authors, each leaving an early topic for a late one.
import { Random } from "../../src/math/random.js";

export const GUILDS = {
  soil: {
    authors: ["Abara, Nkem", "Brandt, Olaf", "Castell, Pia", "Dorsey, Ruth"],
    early: "erosion terraces drainage clay ploughing gullies sediments slopes",
    late: "compost earthworms fungi nitrogen bacteria humus mulching rhizomes",
  },
  star: {
    authors: ["Eskola, Riikka", "Farouk, Samir", "Gallo, Tessa", "Hirano, Umi"],
    early: "galaxies spectra redshifts quasars nebulae luminosity clusters halos",
    late: "planets orbits transits atmospheres moons eclipses comets NASA",
  },
  poem: {
    authors: ["Ibarra, Vito", "Jansen, Wim", "Kovac, Xenia", "Lemaire, Yann"],
    early: "ballads scribes manuscripts minstrels refrains parchment stanzas chivalry",
    late: "sonnets elegies metaphors exile translation irony imagery lyricism",
  },
};

const random = new Random(3);

/** Forty works a guild, four a year. A guild's first author writes its first work, which all its others cite. */
export const GUILD_WORKS = Object.entries(GUILDS).flatMap(([guild, { authors, early, late }]) =>
  Array.from({ length: 40 }, (_, at) => {
    const vocabulary = (at < 20 ? early : late).split(" ");
    const words = (amount) => Array.from({ length: amount }, () => random.pick(vocabulary)).join(" and the ");
    return {
      id: `${guild}-${at}`,
      title: `On the ${words(3)}, part ${at}`,
      abstract: `This is about the ${words(24)}.`,
      year: 2010 + Math.floor(at / 4),
      url: `https://guilds.example/${guild}-${at}`,
      authors: [authors[at % 4]],
      references: at === 0 ? [] : [`${guild}-0`, `${guild}-${random.below(at)}`],
    };
  }),
);
