const LABEL = /^(?:(?:grand |sub-?)?totals?|sum|average|mean|median|summe|gesamt):?$/i;
/** "17", "4,500.00 EUR", "€ 900", "12 journals". */
const FIGURE = /^(?:[A-Z]{0,3}\p{Sc}? ?)-?\d[\d.,'’\s]{0,30}[\p{L}\p{Sc}%]{0,12}$/u;

/** Completes "left out 3 records ...". */
export const TOTALS = "summing up the others";

/**
 * Whether a row holds only a label such as "Total" and figures. A person can be called Sum and a book "Total", so
 * this is never reason enough to leave out a row that could be what the table is about.
 */
export function isTotalsRow(cells: string[]): boolean {
  const [label = "", ...figures] = cells.filter(Boolean);
  return isTotalsLabel(label) && figures.length > 0 && figures.every((cell) => FIGURE.test(cell));
}

export function isTotalsLabel(text: string): boolean {
  return LABEL.test(text);
}
