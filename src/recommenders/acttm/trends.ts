// A topic's course over time is a Beta density on (0, 1), in which each year stands at the middle of its bin.

/** The period of a work without a year. */
export const UNDATED = -1;
/** At each end, this share of the works cannot stretch the span, so a mistyped year does not squeeze the others. */
const OUTLYING = 0.005;

export interface Timeline {
  firstYear: number;
  /** The number of years, from the first. */
  periods: number;
  periodOf: (year?: number) => number;
}

export function timelineOf(works: { year?: number }[]): Timeline {
  const years = Int32Array.from(works.flatMap(({ year }) => year ?? [])).sort();
  const outlying = Math.floor(years.length * OUTLYING);
  const [firstYear = 0, lastYear = -1] = [years[outlying], years.at(-1 - outlying)];
  return {
    firstYear,
    periods: lastYear - firstYear + 1,
    periodOf: (year) =>
      year === undefined || year < firstYear || year > lastYear ? UNDATED : year - firstYear,
  };
}

/** The Beta density with the mean and variance of these counts by period, at each period. Its mean value is 1. */
export function trendOf(counts: Float64Array): Float64Array {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return counts.map(() => 1);
  const times = counts.map((_, period) => (period + 0.5) / counts.length);
  const expected = (of: (time: number) => number): number =>
    times.reduce((sum, time, period) => sum + of(time) * counts[period]!, 0) / total;
  const mean = expected((time) => time);
  // The spread within a bin is the floor: a topic of one year has some variance too.
  const variance = expected((time) => (time - mean) ** 2) + 1 / (12 * counts.length ** 2);
  const strength = (mean * (1 - mean)) / variance - 1;
  const logs = times.map(
    (time) => (mean * strength - 1) * Math.log(time) + ((1 - mean) * strength - 1) * Math.log(1 - time),
  );
  const highest = Math.max(...logs);
  const density = logs.map((log) => Math.exp(log - highest));
  const scale = counts.length / density.reduce((sum, value) => sum + value);
  return density.map((value) => value * scale);
}
