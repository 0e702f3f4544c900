import { isTaxNumber } from "./identifiers.js";
import { cleanLine, untilSettled, withoutAddresses } from "./text.js";

const ORGANISATION = new RegExp(
  String.raw`(?<!\p{L})(?:univ(?:\.|ers|erz)|üniversite|uniwersytet|institu[tu]|istituto|enstitü|facult|faculdade|` +
    String.raw`fak[uü]lt|depart[ae]?ment|départ|dipartiment|dept\b|school|college|escola|escuela|école|ecole|` +
    String.raw`hochschule|laborat|cent(?:er|re|ro)\b|division|program|academ|hospital|museum|library|ministr|` +
    String.raw`foundation|funda[cç]|council|committee|societ|socied|associa[tcç]|agency|company|corporation|` +
    String.raw`consorti|collaboration|group\b|service|office\b|inc\b|ltd\b|gmbh\b|` +
    String.raw`\p{L}{0,20}(?:science|engineering|studies|ology\b|chemistry|physics|mathematics|medicine)|` +
    String.raw`research|analysis|education|management|economics|affairs|systems|history|business|administration|nursing)`,
  "iu",
);
const ROLE =
  /^(?:co-?)?(?:advis[eo]r|supervisor|orientador|orient\.|director|chair|author|autor|editor|eds?\.|org\.|coord\.|thesis )/i;

/** These are titles with or without a full stop; the others could be a name without one. */
const PLAIN_TITLES = String.raw`(?:(?:associate|assistant|adjunct|emeritus|assoc|asst|assist)\.? |a\/)?prof(?:ess?or|ess?ora|a|ª)?|dr[aª]?|doutora?|doç|mrs?|univ\.-prof|dr\.-ing|dipl\.-\p{L}{2,8}`;
const DOTTED_TITLES = String.raw`ms|rev|ing|doc|yrd|assoc|mgr|lic|mtr[oa]|habil|hab|inż|(?:rn|mu|ph|ju)dr|(?:öğr|arş)\. ?gör|rer\. ?nat`;
const TITLES = new RegExp(
  String.raw`(?<=^|, )(?:(?:${PLAIN_TITLES})(?:\. ?| )|(?:${DOTTED_TITLES})\. ?|öğr\. ?üyesi ){1,6}(?=.?\p{L})`,
  "giu",
);
const DEGREES = /(?:,? (?:Ph\.? ?D|M\.?Sc|D\.?Phil|Ed\.D|MBA|MPH|CSc|DrSc)\.?|, (?:Prof|Dr)\.?){1,4}(?=,|$)/g;
const ROLE_LABELS =
  /^(?:çeviren|çevirmen|editör|translator|editor|advis[eo]r|supervisor|orientadora?): ?|, (?:miembro del comité|asesora?|tutora?|orientadora?|(?:thesis |degree )?(?:advis[eo]r|supervisor)|author|committee member)\.?$/giu;
const BRACKETED = / ?[([]([^()[\]]*)[)\]]/g;
const MAY_HAVE_AFFILIATION = /[([;]|,[^,]*,/;
/** An id that a feed has appended to a name, or the authors that it has left out. */
const APPENDED = /(?<=\S)(?: ?\|\|\|.*|,? (?:https?:\/\/orcid\.org\/)?(?:\d{4}-){3}\d{3}[\dX]|,? et al\.?)$/;
const FULL_STOP = /(?<=\p{L}[\p{Ll}\p{M}]{3})(?<!\bCorp)\.$/u;
const NOBODY = /^[\s[(]*(?:et\.? al|unknown|anonymous|n\/a|none|null)?[\s.,;?\])-]*$/i;

/** Longer than any name with its affiliation. What is longer is left alone. */
const LONGEST_NAME = 1000;

/** A name without markup, titles, affiliation or address; empty if it names nobody. */
export function cleanName(written: string): string {
  const line = cleanLine(written);
  if (line.length > LONGEST_NAME) return line;
  const name = untilSettled(line, (current) => {
    const person = withoutAffiliation(withoutAddresses(current))
      .replace(APPENDED, "")
      .replace(ROLE_LABELS, "");
    const bare = person.replace(TITLES, withoutTitle).replace(DEGREES, "").replace(FULL_STOP, "");
    return cleanLine(bare.replace(/^[,;]|[,;]$/g, ""));
  });
  return NOBODY.test(name) || isTaxNumber(name) ? "" : name;
}

/** Whether a name could be a person's, rather than a department's, a funder's or an identifier. */
export function isPersonalName(name: string): boolean {
  const bare = name.replace(BRACKETED, "").replace(/,? \d{4}-(?:\d{4})?\.?$/, "");
  const words = bare.split(/[\s,]+/).length;
  return words >= 2 && words <= 8 && !/[\d:/&(]| (?:and|of|for|the) /i.test(bare) && !ORGANISATION.test(bare);
}

/** The people in "Lee, Ann; Roe, Bo". Anything else after a semicolon is one person's affiliation. */
export function namesInList(text: string): string[] {
  const parts = text.split(/; ?/).filter(Boolean);
  return parts.length > 1 && parts.every((part) => part.includes(",") && isPersonalName(part))
    ? parts
    : [text];
}

/** "Lee, DR" and "MS. Rao" begin with initials. */
function withoutTitle(title: string): string {
  return /^(?:DR|MRS?|MS)\.? ?$/.test(title) && !title.startsWith("DR.") ? title : "";
}

/** Nicknames and fuller forms in brackets stay: they tell namesakes apart. */
function withoutAffiliation(name: string): string {
  if (!MAY_HAVE_AFFILIATION.test(name)) return name;
  const unbracketed = name.replace(BRACKETED, (whole, inside: string, at: number) => {
    const isAside = ORGANISATION.test(inside) || ROLE.test(inside) || /orcid|^ \[[A-Z]{3,10}\]$/.test(whole);
    return isAside && at > 0 && !ORGANISATION.test(name.slice(0, at)) ? "" : whole;
  });
  const [person = ""] = unbracketed.split("; ");
  const [family = "", given = "", ...rest] = person.split(", ");
  if (/universi|college|institut/i.test(rest.join()) && isPersonalName(`${family}, ${given}`))
    return `${family}, ${given}`;
  const isInBrackets = person.includes("(") && !person.includes(")");
  return isInBrackets || namesInList(unbracketed).length > 1 ? unbracketed : person;
}
