/** How a model did on the site's latest years, when it had not seen them. */
export interface Assessment {
  metric: "MRR";
  value: number;
  standardError: number;
  cases: number;
  baseline: { method: string; value: number };
  /** Whether the encoder was kept beside the words. */
  usesMeaning?: boolean;
  /** The probability given to right answers among the first ten: its median, and what nine in ten reached. */
  typical?: { median: number; low: number };
}
