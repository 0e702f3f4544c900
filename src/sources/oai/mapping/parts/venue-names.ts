import { remembering } from "../../../../common/remembering.js";
import { issnOf } from "../../../clean/identifiers.js";

/** Series that print the proceedings of many conferences. */
const BOOK_SERIES = new RegExp(
  `^(?:${[
    String.raw`lecture notes (?:in|of|on) |ln(?:cs|ai|bip)\b|communications in computer and information science`,
    "acm international conference proceeding|ceur[- ]w|ifip advances in|international federation for information proc",
    "(?:leibniz international|electronic) proceedings in|electronic notes in|springer proceedings in",
    "advances in intelligent systems and|smart innovation, systems|studies in computational intelligence",
    "frontiers in artificial intelligence and applications|journal of physics:? conference series",
    "aip conference proceedings|iop conference series|proceedings of spie$",
  ].join("|")})`,
  "i",
);
const MEETING =
  /\b(?:conferen|conférence|conferência|congres|symposi|simp[oó]sio|workshop|colloqu|meeting|proceedings|proc\.|jornadas|journées|encontro|tagung)/i;
const PERIODICAL =
  /\b(?:journal|revista|revue|rivista|zeitschrift|dergisi|tijdschrift|tidsskrift|transactions|quarterly|review|letters|annals|bulletin|acta|cadernos|cuadernos)\b/i;
const THESES = /\b(?:theses|dissertations|teses|thèses|disserta[cç]ões|etds)\b/i;
const OWN_WORKS =
  /\b(?:thesis(?! eleven)|dissertation|tesis|disserta[cç]ão|etd|faculty (?:publications|scholarship|works|research))\b/i;
const SHELF =
  /collection|repositor|(?:working|discussion|conference) papers|working paper|\breports? series|technical reports?|research report$|\bgrant\b|\bpapers$|^includes /i;
const IDENTIFIER =
  /^(?:(?:https?|info|urn|hdl|oai|ark|reponame|instname|instacron):\S|www\.|doi\b|e?-?is[bs]n\b|10\.\d{4,9}\/|[^\s/]+\/[^\s/]+\/\S*\d)|^\P{L}*$/iu;

/** "; Vol. 3 No. 2", ";48", ", vol. 3", " 5:1", " 12(3)", and a series after the name of a conference. */
const NUMBERING =
  / ?; ?(?:$|https?:|[^\s;]{0,12} ?\d)|: \d{1,4} \(\d{4}\)|[,.]? \(?(?:vol(?:ume)?\.?|v\.|no\.|nº|núm\.|pp\.) ?\d|,? \d{1,3} ?(?::\s?\d+\b|\(\d{1,3}\))|, \d{1,4}[,;] ?\d|[,.] e?-?issn\b|\. Lecture Notes in /iu;
const LEAD_IN = /^(?:(?:[Pp]aper p|P)resented at:? (?:the )?|In: |In (?=\p{Lu}{3}))/u;

const LONGEST_NAME = 400;

export const isBookSeries = (name: string): boolean => BOOK_SERIES.test(name);
export const isMeeting = (name: string): boolean => MEETING.test(name) && !SHELF.test(name);
export const isPeriodical = (name: string): boolean => PERIODICAL.test(name) && !SHELF.test(name);

/** A collection or series in which a repository files its own works. */
export const isShelf = (name: string): boolean => SHELF.test(name);
export const isThesisCollection = (name: string): boolean =>
  THESES.test(name) && !isIdentifier(name) && !isPeriodical(name);

export function isIdentifier(value: string): boolean {
  return IDENTIFIER.test(value) || issnOf(value) !== undefined;
}

/** The name without its volume and pages, unless the value is an identifier or a collection of theses. */
export const venueNameIn = remembering((value): string | undefined => {
  if (value.length > LONGEST_NAME || isIdentifier(value)) return undefined;
  const [name = ""] = value.replace(LEAD_IN, "").split(NUMBERING);
  const isOwn = (THESES.test(name) || OWN_WORKS.test(name)) && !isPeriodical(name) && !isMeeting(name);
  return name && !isOwn ? name : undefined;
});
