import { decodeHTMLStrict } from "entities/decode";

/** The characters of markup, controls, and every white space but the plain one. */
const SUSPECT =
  // eslint-disable-next-line no-control-regex
  /[<&\0-\x1F\x7F-\xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]/;
const COLOUR_CODE = /\[[\d;]+m/;
const ENTITY = /&(?:amp;)*(#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});/gi;
const TAG = /<(\/?)([a-z][\w:-]{0,40})((?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*)\s*(\/?)>/gi;
const CLOSING_TAG = /<\/([a-z][\w:-]{0,40})\s*>/gi;
const BLOCK = /^(?:\w+:)?(?:p|br|div|li|[uo]l|h[1-6r]|t[dhr]|table|blockquote|sec|title|list-item|abstract)$/;
const UNSEEN = /<!--|<(style|script|xml)\b[^<>]*>/gi;
/** What Windows-1252's letters and quotation marks become when they are read as Latin-1. */
const MISREAD = /[\x80-\x9f]/g;
// eslint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b\[[\d;]{0,30}[a-z]/gi;
/** XML forbids the escape character, so a feed has colour codes without it. Only a pair is told from "[32m depth]". */
const COLOURED = /(?:\[(?:[01];)?(?:[1-4]|[349][0-7])m){1,3}([^[\]]*)(?:\[(?:0|22|39|49)m){1,3}/g;
const INVISIBLE = /[^\P{Cc}\s]|\uFEFF/gu;

/** Dirt that is nested deeper than this is left. */
const MAX_LAYERS = 10;

/** Text without markup or escaping, on one line. */
export function cleanLine(text: string): string {
  return mayBeDirty(text) ? withoutMarkup(text, collapse) : text;
}

/** As `cleanLine`, but line breaks and blank lines between paragraphs stay. */
export function cleanProse(text: string): string {
  return mayBeDirty(text) ? withoutMarkup(text, collapseLines) : text;
}

/** Whether one of the rules could change a text. Most text passes, and one class of characters is quick to look for. */
function mayBeDirty(text: string): boolean {
  if (SUSPECT.test(text) || (text.includes("[") && COLOUR_CODE.test(text))) return true;
  return text.includes("  ") || text.startsWith(" ") || text.endsWith(" ");
}

function collapseLines(text: string): string {
  const lines = text.split(/\r\n?|\n/).map(collapse);
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function collapse(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** For comparing: lower case, with only letters and digits. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w@-])/gi;
const EMPTIED = /[(<[]\s?(?:e-?mail:\s?|mailto:)?\0\s?[)>\]]|(?:e-?mail(?: address)?:\s?|mailto:)?\0/gi;

/** Removes e-mail addresses, with their label or brackets. */
export function withoutAddresses(text: string): string {
  if (!text.includes("@")) return text;
  return untilSettled(text, (current) => {
    const marked = current.replace(ADDRESS, (address) => (isMeasure(address) ? address : "\0"));
    return marked === current ? current : cleanProse(marked.replace(EMPTIED, ""));
  });
}

/** "P@10.We" and "Fe3O4@SiO2.The" are a measure and a compound before a missing space. */
function isMeasure(address: string): boolean {
  return /\.[A-Z][a-z]*$|@\d+\.[a-z]+$/.test(address);
}

/** Repeats a step, since one removal can uncover another. */
export function untilSettled(text: string, step: (text: string) => string): string {
  let current = text;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const next = step(current);
    if (next === current) break;
    current = next;
  }
  return current;
}

function withoutMarkup(text: string, tidy: (text: string) => string): string {
  return untilSettled(text, (current) => tidy(withoutTags(withoutControls(unescaped(current)))));
}

function withoutControls(text: string): string {
  return text.replace(TERMINAL_CODE, "").replace(INVISIBLE, "").replace(COLOURED, "$1");
}

function unescaped(text: string): string {
  return text
    .replace(ENTITY, (_, name: string) => decodeHTMLStrict(`&${name};`))
    .replace(MISREAD, (character) => decodeHTMLStrict(`&#${character.charCodeAt(0)};`));
}

/** "<T>" and "a <b> c" are prose: a bare opening tag is markup only if something closes it, or it needs no closing. */
function withoutTags(text: string): string {
  if (!text.includes("<")) return text;
  const closed = new Set(Array.from(text.matchAll(CLOSING_TAG), (match) => match[1]!.toLowerCase()));
  return withoutUnseen(text).replace(
    TAG,
    (tag, _closing, written: string, attributes: string, empty: string, at: number, whole: string) => {
      const name = written.toLowerCase();
      const opensParagraph = name === "p" && /(?:^|[.!?>]\s?)$/.test(whole.slice(Math.max(0, at - 3), at));
      const isMarkup = closed.has(name) || attributes || empty || name === "br" || opensParagraph;
      if (!isMarkup) return tag;
      return BLOCK.test(name) ? " " : "";
    },
  );
}

/** Comments, styles and scripts, which come along when an abstract is pasted from a word processor. */
function withoutUnseen(text: string): string {
  let kept = "";
  let from = 0;
  for (const { 1: name, index } of text.matchAll(UNSEEN)) {
    if (index < from) continue;
    const closing = new RegExp(name ? `</${name}>` : "-->", "gi");
    closing.lastIndex = index;
    if (!closing.test(text)) break;
    kept += `${text.slice(from, index)} `;
    from = closing.lastIndex;
  }
  return kept + text.slice(from);
}
