const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 200;

/** Keeps the results for short texts that recur from record to record, such as field names, venues and readers' ids. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    if (results.size >= MOST_REMEMBERED) results.clear();
    // A slice would keep the whole page that it was cut from in memory.
    const copy = structuredClone(text);
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}
