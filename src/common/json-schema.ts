// Shorthands for the JSON Schemas of queries and answers.

export const field = (type: string, description?: string): object => ({ type, description });

export const text = (maxLength: number, description?: string): object => ({
  type: "string",
  maxLength,
  description,
});

export const list = (maxItems: number, maxLength: number, description?: string): object => ({
  type: "array",
  maxItems,
  items: text(maxLength),
  description,
});
