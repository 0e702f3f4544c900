import { remembering } from "../../common/remembering.js";
import { FRONT_MATTER } from "../../corpus/work.js";
import { cleanLine, fold } from "./text.js";

/** Tried in order against a type's folded name, so that a "conference article" is no article. */
const TYPES: [type: string, names: RegExp][] = [
  [FRONT_MATTER, /^(?:frontmatter|backmatter|editoriale?s?|erratum|errata|correction|paratext|cb239)$/],
  [
    "thesis",
    /(?<!syn|hypo)thesis|^theses?|thesede|^te[sz][ei]s?(?:$|d[eio]|mestr|maestr|doct|lic|preg)|di[sz]s?erta|(?<!post)doctoral|doktor|^phd|^masters?$|yukseklisans|^memoire|diplom(?!a[ct])|bakalar|rigorozni|skripsi|(?:bachelor|master)arbeit|proefschrift|avhandling|trabalhodeconclusao|trabajo(?:de|fin(?:al)?(?:de)?)(?:grado|master)|^etd$|^tcc$|^c(?:46ec|7a1f|bdcc|db06)$/,
  ],
  ["conference-paper", /conferen|proceeding|congres|konferen|^c(?:5794|c94f|6670)$/],
  ["chapter", /chapter|book(?:part|section|contribution)|partofbook|capitulo|chapitre|incollection|^c3248$/],
  ["dataset", /^(?:dataset|cddb1)$/],
  ["preprint", /preprint|^c816b$/],
  [
    "article",
    /arti[ck]le|articulo|artigo|articolo|artikel|makale|^journal(?:paginated|online)|^c(?:6501|2df8fbb1)$/,
  ],
  ["report", /report|workingpaper|^c(?:93fc|8042)$/],
  ["book", /^(?:e?books?|monograph(?:orbook)?|libro|livro|c2f33)$/],
];

const firstMatch = remembering((name) => {
  const folded = fold(withoutVocabulary(name).slice(0, 100));
  return TYPES.find(([, pattern]) => pattern.test(folded));
});

/** The first of the types that Scholarmatch knows that any of these names stands for. */
export function knownType(names: string[]): string | undefined {
  const matches = names.map(firstMatch);
  return TYPES.find((type) => matches.includes(type))?.[0];
}

/** Whether a type leaves open what kind of text a work is. */
export function isVague(type: string | undefined): boolean {
  return !type || /^text[eo]?$/.test(type);
}

const KNOWN = new Set(TYPES.map(([type]) => type));

/** A known type under its one name; any other in lower case, so that an admin can still exclude it. */
export function cleanType(name: string): string {
  if (KNOWN.has(name)) return name;
  const line = cleanLine(withoutVocabulary(cleanLine(name)));
  return knownType([line]) ?? line.toLowerCase();
}

function withoutVocabulary(name: string): string {
  return /^(?:info:|https?:)/i.test(name) ? name.slice(name.lastIndexOf("/") + 1).trim() : name;
}
