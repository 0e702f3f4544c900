/** "Sum" and "Mean" are missing because people bear those names. */
const LABEL = /^(?:(?:grand |sub-?)?totals?|average|summe|gesamt):?$/i;
/** "17", "4,500.00 EUR", "€ 900", "12 journals". */
const FIGURE = /^(?:[A-Z]{0,3}\p{Sc}? ?)-?\d[\d.,'’\s]{0,30}[\p{L}\p{Sc}%]{0,12}$/u;

/** Whether a row holds only a label such as "Total" and figures. In a column of titles, no word is a label. */
export function isTotalsRow(cells: string[], holdsTitles: (column: number) => boolean): boolean {
  const [label = "", ...figures] = cells.filter(Boolean);
  const isLabel = LABEL.test(label) && !holdsTitles(cells.indexOf(label));
  return isLabel && figures.length > 0 && figures.every((cell) => FIGURE.test(cell));
}
