import { remembering } from "../common/remembering.js";
import { plainWords } from "./identity/spelling.js";

/** From the lowest to the highest. */
export const LEVELS = ["bachelor", "master", "doctoral"] as const;
export type Level = (typeof LEVELS)[number];

/** Tried in order on a degree's words without accents or full stops, so that "Maestría (posgrado)" is no "grado". */
const NAMES: [Level, RegExp][] = [
  [
    "doctoral",
    /\b(?:do[ck]tor|doutor|dottor|promotion|habilit|(?:ph ?d|d ?phil|ed ?d|psy ?d|dma|dnp|dba|dsc|scd|dr)\b)/,
  ],
  [
    "master",
    /\b(?:master|mestr|maestr|magist|maitrise|yuksek lisans|(?:m ?(?:a|s|sc|phil|ed|eng|res|ba|fa|m|ph|sw|arch)|llm)\b)/,
  ],
  [
    "bachelor",
    /\b(?:bachel|bachar|bachill|bakal|licen[cs]|lisans|undergrad|(?<!pos )gradua[cz]|pregrado|(?:grado|honou?rs|tcc|b ?(?:a|s|sc|ed|eng|fa)|llb)\b)/,
  ],
];

const levelNamedIn = remembering((degree) => {
  const words = plainWords(degree.replaceAll(".", "")).join(" ");
  return NAMES.find(([, names]) => names.test(words))?.[0];
});

/** The level of a degree as a source or a person writes it: "Doctor of Philosophy", "M.Sc.", "Licenciatura". */
export function levelOf(degree: string | undefined): Level | undefined {
  return degree ? levelNamedIn(degree) : undefined;
}

export function isBelow(level: Level | undefined, other: Level | undefined): boolean {
  return level !== undefined && other !== undefined && LEVELS.indexOf(level) < LEVELS.indexOf(other);
}
