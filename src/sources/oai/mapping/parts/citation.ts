import { fold } from "../../../clean/text.js";
import { shareOfCapitals } from "./descriptions.js";
import { isMeeting } from "./venue-names.js";

/** Citations with hundreds of authors stay well below this. */
const LONGEST_CITATION = 20_000;
const LONGEST_VENUE = 250;
/** A title is recognised by this many letters at each end, since citations respell what is between. */
const TITLE_END = 20;
const LETTER = /[\p{L}\p{N}]/u;

const MONTH = String.raw`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?`;
const DATE =
  /^(?:\d\d? )?(?:January|February|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber)$/;

/** Where the name of a journal ends: at a volume, year, page, number or address. */
const DETAILS = new RegExp(
  [
    String.raw`[,.;:]? \(?(?:[Vv]ol(?:ume)?|VOL|[vn]|[Nn][or]|núm|nº|[Ii]ssue|pp?|[Pp]ages|Bd|Article(?: ID| number)?)\.? ?[\dIVX]+\b`,
    String.raw`[,.;:]? \(?(?:ISSN|ISBN|[Dd][Oo][Ii]\b|https?:|[Ii]n [Pp]ress|[Ff]orthcoming|[Aa]vailable )`,
    String.raw`[,.;:]? ?[([](?:\d|${MONTH} \d)`,
    String.raw`[,.] (?:Spring|Summer|Fall|Autumn|Winter|${MONTH}) \d`,
    String.raw`(?:[,.;:] ?| )[A-Ze]?\d+(?!\d|st|nd|rd|th|D\b)`,
  ].join("|"),
);
const NUMBERED = /^[^\d]{0,14}\d|ISSN/;
/** These are journals. */
const SOCIETY_PROCEEDINGS = /^Proc\S* (?:of the )?(?:Nat|R\b|Royal|Society|Institution|IEEE[,.])/;
const PRESENTED =
  /^(?:(?:Paper p|Poster p|P)resented at(?: the)?:? |(?:Published in|Publicado e[mn]):? ["“]?|(?=Proceedings of ))/;
const PUBLISHER = /\b(?:Press|Publish\w+|Verlag|Ltd)\b|^Universi/;
const CITY = /, (?:\p{Lu}\p{Ll}+(?: de| do)? ){0,2}\p{Lu}\p{Ll}+$/u;
const MEETING_DETAILS =
  /[,.:] \(?(?:[Vv]ol(?:ume)?\.? ?\d|pp?\.|[Pp]ages|\d+(?!\d|st|nd|rd|th)|ISBN|doi|DOI|https?:|ed\.|eds\.|[Ee]dited)|(?<=\p{L}{5}|[)\p{Lu}\d]{2})(?<!\. \p{L}{5,7})\. | \((?:[Vv]ol|pp?\.)|,(?=[^,]*,)(?!(?:[^,]+,)?[^,]* and )|; |(?<=\)) \p{Lu}\p{Ll}+ \d/u;
const EDITORS =
  /^.*?(?:\((?:[Ee]ds?|[Ee]ditors?|[Hh]rsg|[Oo]rgs?|[Cc]oords?)\.?\)|(?<=\p{Lu}\.?), (?:eds?\.|editors?\b)|ed\. lit\.)[\s.,:–-]*/u;
const PERSON = /\p{Lu}\p{Ll}+, \p{Lu}\.|\bet al\b|\p{Ll} \p{Lu}{1,2}, \p{Lu}|[“”"?]/u;
const NO_VENUE =
  /^\[|thesis|dissertation|\b(?:report|working paper|manual|documentation|preprint|unpublished|submitted)\b|^arxiv|^proceedings$/i;

/** The venue in a citation of the work with this title. In doubt there is none: a wrong one is worse. */
export function venueInCitation(citation: string, title: string): string | undefined {
  if (citation.length > LONGEST_CITATION) return undefined;
  const rest = afterTitle(citation, title);
  const name = rest === undefined ? journalFirst(citation) : venueAfterTitle(rest);
  const venue = name
    ?.trim()
    .replace(/^["“]|["”]$/g, "")
    .replace(/(?:[,;:]|(?<=^[^.]*)\.)$/, "");
  return venue && isVenueName(venue) ? venue : undefined;
}

/** The conference in a note such as "Paper presented at the 4th Workshop on Soils, Oslo, 2020". */
export function meetingInNote(note: string): string | undefined {
  const [lead] = note.length <= LONGEST_VENUE ? (PRESENTED.exec(note) ?? []) : [];
  const name = lead === undefined ? "" : meeting(note.slice(lead.length));
  return isMeeting(name) ? name : undefined;
}

/** The conference with whose name a sentence begins, as in "WORKSHOP ON SOILS, 4, Oslo, 2020 : proceedings". */
export function meetingNamedIn(text: string): string | undefined {
  if (text.length > 2 * LONGEST_VENUE) return undefined;
  const names = text
    .replace(/^\[/, "")
    .split(/(?<=\S{5}\.) /)
    .map(meeting);
  return names.find((name) => isMeeting(name) && shareOfCapitals(name) >= 0.7 && isVenueName(name));
}

function isVenueName(name: string): boolean {
  const isName = name.length <= LONGEST_VENUE && /^(?:\p{Ll}?\p{Lu}|\p{Lo}|\d).*\p{L}/u.test(name);
  return isName && ![PERSON, NO_VENUE, DATE].some((pattern) => pattern.test(name));
}

function venueAfterTitle(rest: string): string | undefined {
  const text = rest.replace(/^[^\p{L}\p{N}[]+(?:\d{4}\)[.,]? )?/u, "").slice(0, 2 * LONGEST_VENUE);
  // What goes on without a break is more of the title.
  if (!/^[^\p{L}\p{N}:]{0,4}[.,?!"”’']/u.test(rest)) return undefined;
  const [within] = /^(?:[Ii]n:?|En:|Em:|(?:Paper |Poster )?[Pp]resented at(?: the)?) /.exec(text) ?? [];
  const host = text.slice(within?.length).replace(EDITORS, "");
  const name = meeting(host);
  if (!within) return isMeeting(name) && !SOCIETY_PROCEEDINGS.test(host) ? name : journal(host);
  // "In Oxford" may be a place, or more of the title.
  return within.toLowerCase() === "in " && !isMeeting(name) && !EDITORS.test(text) ? undefined : name;
}

/** "Nature Communications 2015, 6(7756)": no title, and at most the first author. */
function journalFirst(written: string): string | undefined {
  const citation = written.slice(0, 2 * LONGEST_VENUE).replace(/^(?:\S+ et al\.|In:?) (?=\p{Lu})/u, "");
  const name = journal(citation);
  if (!name || /\p{L}{7}\. |\p{Ll}{2}, \p{Lu}\S*$/u.test(name) || name.split(" ").length > 14)
    return undefined;
  // A year in brackets, and words after it, follow authors.
  return /^[.,]? \(?\d{4}[a-z]?\)?[.,:]? ["“]?\p{L}{2,} \p{L}/u.test(citation.slice(name.length))
    ? undefined
    : name;
}

/** A name before a volume or a year, unless it is a book's imprint such as "Oslo: Loamhouse, 2020". */
function journal(text: string): string | undefined {
  const end = text.search(DETAILS);
  if (end <= 0 || !NUMBERED.test(text.slice(end))) return undefined;
  const [written, details] = [text.slice(0, end), text.slice(end)];
  if (PUBLISHER.test(written) || (written.includes(": ") && /^, \d{4}\.?(?:$| \d+ ?p)/.test(details)))
    return undefined;
  // Brazilian style puts the city between the journal and "v. 12".
  if (details.startsWith(", v.")) return written.replace(CITY, "");
  return details.startsWith(".") && written.includes(".") ? `${written}.` : written;
}

function meeting(text: string): string {
  const end = text.search(MEETING_DETAILS);
  return end < 0 ? text.replace(/\.$/, "") : text.slice(0, end).replace(/ \([^()]*$/, "");
}

/** Citations spell a title with other case, accents and punctuation, so only its letters are compared. */
function afterTitle(citation: string, title: string): string | undefined {
  const wanted = title.length < 2 * citation.length ? fold(title) : "";
  const folded = fold(citation);
  const start = wanted ? folded.indexOf(wanted.slice(0, TITLE_END)) : -1;
  const ending = wanted.slice(-TITLE_END);
  const last = folded.indexOf(ending, start + Math.max(0, wanted.length - 1.5 * TITLE_END));
  if (start < 0 || last < 0) return undefined;
  let letters = 0;
  let position = 0;
  for (const character of citation) {
    position += character.length;
    if (character > "~") letters += fold(character).length;
    else if (LETTER.test(character)) letters++;
    if (letters >= last + ending.length) break;
  }
  return citation.slice(position);
}
