/** What `known` holds for a text, derived and put there if it holds nothing yet. */
export function remembered<Value>(
  known: Map<string, Value>,
  text: string,
  derive: (text: string) => Value,
): Value {
  let value = known.get(text);
  if (value === undefined) known.set(text, (value = derive(text)));
  return value;
}
