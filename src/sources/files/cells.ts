/** The items of a list in one cell. `||` goes first, so that items may hold semicolons. Empty items stay. */
export function splitList(cell: string): string[] {
  return cell.split(cell.includes("||") ? "||" : ";").map((item) => item.trim());
}

/** "Embargo Until", "embargo_until" and "embargoUntil" are one name. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
