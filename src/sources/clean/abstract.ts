import { cleanProse, untilSettled, withoutAddresses } from "./text.js";

const LABELS =
  "abstract|summary|resumo|resumen|resum|résumé|riassunto|zusammenfassung|kurzfassung|samenvatting|" +
  "sammanfattning|abstra[kc]ti?|özet|öz|streszczenie|аннотация|анотація|摘要";
const LABEL = new RegExp(String.raw`^\[?(${LABELS})(\]?\s?(?:[:：.—–]|-\s|--)[\s.:—–-]*|\]\s*|\s*)`, "iu");

/** What "abstract" describes when it is an adjective. */
const ABSTRACT_THINGS =
  /^(?:Algebra|Argumentation|Art|Data|Expressionis[mt]|Interpretation|Machine|Meaning|State|Syntax|Statistics)s?$/;

const PLACEHOLDER =
  /^[\W_]*(?:(?:an |the )?(?:no abstract|abstract (?:is )?(?:not|un) ?(?:available|provided))(?: is)?(?: available| provided)?|n\/?a|none|absent|not (?:available|applicable)|sem resumo|sin resumen)?[\W_]*$/i;
const LONGEST_PLACEHOLDER = 60;

/** An abstract without markup, addresses or its label; empty if it only says that there is none. */
export function cleanAbstract(text: string, title = ""): string {
  const abstract = untilSettled(withoutAddresses(cleanProse(text)), (current) => {
    const length = isPlaceholder(current) ? 0 : labelLength(current, title);
    return length === 0 ? current : withoutAddresses(cleanProse(current.slice(length)));
  });
  return isPlaceholder(abstract) ? "" : abstract;
}

function isPlaceholder(text: string): boolean {
  return text.length <= LONGEST_PLACEHOLDER && PLACEHOLDER.test(text) && !/[^\P{L}a-zA-Z]/u.test(text);
}

function labelLength(abstract: string, title: string): number {
  const [whole, label = "", separator = ""] = LABEL.exec(abstract) ?? [];
  if (!whole) return 0;
  if (whole === abstract || /[^ ]/.test(separator)) return whole.length;
  const next = /^[\p{Lu}\d“"][\p{L}]*/u.exec(abstract.slice(whole.length))?.[0];
  if (!next) return 0;
  const shouted = label === label.toUpperCase();
  if (shouted) return separator || /^.\p{Ll}/u.test(next) ? whole.length : 0;
  const phrase = `${label} ${next}`.toLowerCase();
  const isSubject = `${title} ${abstract.slice(whole.length)}`.toLowerCase().includes(`${phrase} `);
  return isSubject || ABSTRACT_THINGS.test(next) ? 0 : whole.length;
}
