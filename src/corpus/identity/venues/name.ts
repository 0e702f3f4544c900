import { letters, plain, plainWords } from "../spelling.js";

export interface VenueName {
  /** Equal for the spellings of one venue, and for all the editions of one conference. */
  form: string;
  words: string[];
  /** A conference or the like, which may appear in a book series and bear its ISSN. */
  isMeeting: boolean;
  isAbbreviated: boolean;
  /** It ends in a capital without a full stop, which names a section and is short for nothing: "J. Phys. A". */
  hasSection: boolean;
  /** Given beside the full name, as in "Conference on Example Systems (CES 2019)". */
  acronym?: string;
}

const LONGEST_NAME = 500;
const MEETING =
  /\b(?:conf|conferen|konferen?[sz]|konferans|congres|kongre|workshop|s[iy]mpos|sempozyum|collo[qc]|coloquio|meeting|seminar|encontro|encuentro|jornada|tagung|convegno|reuniao)(?:[aeiouyz]\w*|s\w*|c\w*)?\b/;
const YEAR = /(?<![\d-])(?:19|20)\d\d(?:[-/]\d{2,4})?(?!\d)|['’]\d\d\b/g;
const VOLUME = /[,;:(]\s?(?:vol(?:ume)?|v|no|n|issue|pp)\.? ?\d.*$/i;
const ACRONYM = String.raw`(\p{Lu}[\p{L}\d/&+-]{0,14}\p{Lu})`;
const TRAILING_ACRONYM = new RegExp(String.raw` ?\(${ACRONYM}[ -]*\)|(?:,| [-–]) ${ACRONYM} {2,}.*$`, "u");
const LEADING_ACRONYM = new RegExp(String.raw`^${ACRONYM} {2,}[:–-] `, "u");
const MEDIUM = /\((?:online|print|impresso|impresa|en l[ií]nea)\)/gi;
const LINKING_WORDS = new Set(
  "and da das de del der des do dos du et for fur in la of on the und ve".split(" "),
);
const EDITION = new RegExp(
  String.raw`^(?:\d{1,3}(?:st|nd|rd|th|o|a|e|er|eme)?|(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})|` +
    `first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|[a-z]+(?:teenth|tieth)|` +
    `twenty|thirty|forty|fifty|sixty|annual|proceedings|proc|anais|actas|atas|actes)$`,
);

export function parseVenue(spelling: string): VenueName {
  // A year leaves two spaces behind, which mark the acronym that it followed.
  const undated =
    spelling.length > LONGEST_NAME ? "" : withoutPlace(spelling.replace(VOLUME, "").replace(YEAR, "  "));
  const found = LEADING_ACRONYM.exec(undated) ?? TRAILING_ACRONYM.exec(undated);
  const acronym = found?.[1] ?? found?.[2];
  const text = (found ? undated.replace(found[0], " ") : undated).replace(MEDIUM, "");
  const isMeeting = MEETING.test(plain(text)) || /^(?:.* )?\p{Lu}\S*\p{Lu} {2,}$/u.test(text);

  // "e" and "y" link words, but a capital letter names a section: Physical Review E.
  const words = plainWords(text.replace(/ [ey] /g, " ")).filter(
    (word) => !LINKING_WORDS.has(word) && !(isMeeting && EDITION.test(word)),
  );
  // Letters in brackets may be a place, which parts two journals: Nursing (UK).
  if (acronym && !isMeeting && !abbreviates(letters(acronym), words)) words.push(letters(acronym));
  return {
    form: words.join("") || letters(spelling) || spelling,
    words,
    isMeeting,
    isAbbreviated: /\p{L}\./u.test(text.trimEnd().slice(0, -1)) || /\p{L}\.$/u.test(text),
    hasSection: /[ .]\p{Lu}$/u.test(text.trimEnd()),
    acronym: acronym && letters(acronym),
  };
}

/** What follows a meeting's name, year and a comma is where and when it was held. */
function withoutPlace(undated: string): string {
  const end = / {2}\)?(?=,)/.exec(undated);
  const name = end ? undated.slice(0, end.index + end[0].length) : "";
  return MEETING.test(plain(name)) ? name : undated;
}

function abbreviates(acronym: string, words: string[]): boolean {
  return acronym.length > 2 && words.some((word) => word[0] === acronym[0]);
}

/** Whether each word begins the other name's word in the same place: "J. Mach. Learn. Res.". */
export function isShortFor(short: VenueName, full: VenueName): boolean {
  return (
    short.words.length === full.words.length &&
    short.words.every((word, at) =>
      /\d/.test(word) || (short.hasSection && at === short.words.length - 1)
        ? word === full.words[at]
        : full.words[at]!.startsWith(word),
    )
  );
}
