/** "1 work", "12,000 works". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? singular : plural}`;
}

/** "a, b or c". */
export function oneOf(choices: Iterable<string>): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
}
