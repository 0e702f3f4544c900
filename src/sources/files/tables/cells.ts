/** What R, pandas, databases and spreadsheets write where there is no value. */
const NO_VALUE = /^(?:NA|#?N\/A|n\/a|NULL|null|NaN|nan|\\N)$/;
/** Where a formula could begin. A spreadsheet set to semicolons starts a new cell after each of them. */
const FORMULA_START = /(^|;)(?=['"]*[=+\-@＝＋－＠\t\r])/g;
const GUARDED_FORMULA_START = /(^|;)'(?=['"]*[=+\-@＝＋－＠\t\r])/g;
/** The semicolon of `&amp;` parts nothing. */
const SEMICOLON =
  /(?<!&(?:amp|lt|gt|quot|apos|nbsp|#x?[\da-f]{1,6}|[a-z](?:acute|cedil|circ|grave|tilde|uml)));/i;
const PYTHON_LIST = /^\[['"](.*)['"]\]$/s;

/** The value in a cell, which undoes `writeCell`. */
export function readCell(cell: string): string {
  const text = cell.trim();
  if (NO_VALUE.test(text)) return "";
  if (text.startsWith("'") && NO_VALUE.test(text.replace(/^'+/, ""))) return text.slice(1);
  return text.replace(GUARDED_FORMULA_START, "$1");
}

/** Puts an apostrophe before whatever would be taken for a formula or for no value. */
export function writeCell(value: string): string {
  return NO_VALUE.test(value.replace(/^'+/, "")) ? `'${value}` : value.replace(FORMULA_START, "$1'");
}

/** The items of a list in one cell, empty ones included. Where there is a `||`, semicolons are text. */
export function splitList(cell: string): string[] {
  const items = bracketedList(cell) ?? cell.split(cell.includes("||") ? "||" : SEMICOLON);
  return items.map((item) => item.trim());
}

/** The plainest spelling of a list that `splitList` reads back. */
export function joinList(items: string[]): string {
  if (items.length === 0) return "";
  const json = JSON.stringify(items);
  const spellings = [items.join("; ").trim(), items.join("||")];
  return spellings.find((cell) => JSON.stringify(splitList(cell)) === json) ?? json;
}

/** "Embargo Until", "embargo_until" and "embargoUntil" are one name. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A list as JSON or pandas writes it. */
function bracketedList(cell: string): string[] | undefined {
  if (!cell.startsWith("[")) return undefined;
  try {
    const items = JSON.parse(cell) as unknown[];
    return items.every((item) => typeof item === "string") ? items : undefined;
  } catch {
    return PYTHON_LIST.exec(cell)?.[1]?.split(/['"], ['"]/);
  }
}
