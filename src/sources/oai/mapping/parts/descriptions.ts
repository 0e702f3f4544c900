import type { Field } from "../../formats/field.js";

const opening = (...phrases: string[]): RegExp => new RegExp(`^\\W{0,3}(?:${phrases.join("|")})`, "iu");

const THESIS_NOTE = opening(
  String.raw`(?:thesis|dissertation|th[eè]se|tese|tesis|disserta[cç][aã]o) ?[(:]`,
  String.raw`(?:tese|tesis|th[eè]se|disserta[cç][aã]o) (?:de|apresentada|presentada|présentée|doctoral|para (?:optar|obtener)|mest|dout)\b`,
  String.raw`trabalho de conclus[aã]o de curso ?[(:-]`,
  String.raw`(?:a )?(?:thesis|dissertation) (?:submitted|presented) (?:in|to|for|as)\b`,
);

/** What cataloguers and depositors write about a copy, rather than about the work. */
const NOTE = opening(
  String.raw`https?:\S+$|©|copyright:? (?:©|\(c\)|\d{4})|all rights reserved|approved for (?:public )?release`,
  String.raw`(?:includes )?bibliograph(?:y:|ical references)|cataloged from|title from|cover title|typescript|vita\.|mode of access`,
  String.raw`(?:[ivxl]+, )?\d+ (?:p\.|pp\.|f\.|pages?\b|leaves)|v\.\d|comment: |for full text`,
  String.raw`this is (?:the|an?) [^.]{0,60}(?:version|manuscript|p(?:re|ost)-?print)`,
  String.raw`(?:the )?(?:original|final|published|definitive) (?:publication|version)|(?:originally |first )?published (?:in|online|as|by)|publicado e[mn]`,
  String.raw`(?:this|the) [^.]{0,60} (?:was|is|were|are|has been) (?:\w+ )?(?:supported|funded|financed|sponsored) (?:in part )?(?:by|through)`,
  String.raw`(?:we|the authors?) (?:\w+ ){0,3}(?:thanks?|acknowledges?|grateful)\b|(?:funding|financial support)\b[^.]{0,60}(?:provided|from|:)`,
  String.raw`restricted item|(?:whole document|access) (?:is )?restricted|(?:this \w+ is )?(?:embargoed|under embargo)(?:\.|$| until)|(?:advisor|supervisor|orientadora?)s?(?:\(a\))?:`,
  String.raw`international audience$|.{0,100}comité de lecture|peer[- ]reviewed$`,
);

const PROVENANCE = opening(
  "submitted by |approved for entry into archive|made available in dspace|rejected by ",
  "step: \\w+ - action|item (?:withdrawn by|reinstated by|marked as restricted) |.{0,200}no\\. of bitstreams",
  "restored into dspace|embargo set by|the student, [^,]{1,100}, (?:accepted the attached license|submitted this)",
);

const THANKS =
  /acknowledg|\bwe (?:\w+ ){0,3}thank|grateful|(?:supported|funded|financed) (?:in part )?by|funding (?:from|through)|financial (?:support|help)|\bgrants? (?:no\b|number|#|\S*\d)/i;

/** The words of rights statements and of notes on digitisation and access. Grouping by initial speeds the search. */
const LEGAL = new RegExp(
  [
    "c(?:opyright|reative commons)|d(?:igiti[sz]|erechos|ireitos|roits? d)|p(?:ermission|ublic release)",
    String.raw`r(?:ights? reserved|eproduc(?:ed|tion))|\blicen[cs]e[ds]?\b|inter-?library|numéris|urheberrecht`,
    " a(?:ccess(?<=(?:open|restricted) access)|vailable(?<=(?:made|not|is|freely) available))",
  ].join("|"),
  "i",
);

const LONG = 250;

export function soundsLegal(text: string): boolean {
  // In the pattern, an alternative of one character would keep the search from skipping ahead.
  return text.includes("©") || LEGAL.test(text);
}

/** Old versions of DSpace send their notes on who deposited a work as plain descriptions. */
export function isProvenance(text: string): boolean {
  return PROVENANCE.test(text);
}

/** Whether a note says that the work is a thesis, as in "Thesis (Ph.D.)--Example University, 2019". */
export function isThesisNote(text: string): boolean {
  return text.length < 2 * LONG && THESIS_NOTE.test(text);
}

/** Plain descriptions mix abstracts with notes, funders, departments and addresses. */
export function abstractsAmong(descriptions: Field[]): Field[] {
  const candidates = descriptions.filter(({ value }) => !isThesisNote(value) && !isNote(value));
  const prose = candidates
    .filter(({ value }) => readsLikeProse(value))
    .filter(({ value }, at) => at === 0 || !THANKS.test(value));
  if (prose.length === 0) return candidates.filter(({ value }) => shareOfCapitals(value) < 0.7);
  // Beside a long text, a short one is a note, unless the long one may yet prove to be a notice.
  const hasAbstract = prose.some(
    ({ value }) => value.length >= 2 * LONG && !soundsLegal(value.slice(0, LONG)),
  );
  return hasAbstract ? prose.filter(({ value }) => value.length >= LONG) : prose;
}

/** A long text that only begins like a note is an abstract with a preamble. */
function isNote(text: string): boolean {
  return isProvenance(text) || (NOTE.test(text) && text.length < 3 * LONG);
}

function readsLikeProse(text: string): boolean {
  if (text.length >= LONG)
    return text.length >= 2 * LONG || shareOfCapitals(text) < 0.5 || !/\p{Ll}/u.test(text);
  return /[.!?。]$/.test(text) && shareOfCapitals(text) < 0.6;
}

/** Names of funders and departments are capitalised throughout. A lone word counts as one. */
export function shareOfCapitals(text: string): number {
  if (/[\p{sc=Han}\p{sc=Thai}]{8}/u.test(text)) return 0;
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  return words.length < 2 ? 1 : words.filter((word) => /^\p{Lu}/u.test(word)).length / words.length;
}
