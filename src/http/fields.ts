// Reading what a form sent, for the public pages and the console alike.
import type { Request } from "express";

export type Form = Record<string, unknown>;

/** The body of a POST, and the query of a GET. */
export function formOf(request: Request): Form {
  return ((request.method === "POST" ? request.body : request.query) ?? {}) as Form;
}

/** Every value of a field, trimmed, and without the NUL character, which PostgreSQL refuses. */
export function fieldList(value: unknown): string[] {
  const texts = [value].flat().filter((item) => typeof item === "string");
  return texts.map((text) => text.replaceAll("\0", "").trim());
}

/** Empty if the field was not sent. If it came several times, the last counts. */
export function fieldText(value: unknown): string {
  return fieldList(value).at(-1) ?? "";
}

/** A link to the same page, with one parameter of its query changed. */
export function withParameter({ url }: Request, name: string, value: string): string {
  const query = new URLSearchParams(/\?.*/.exec(url)?.[0]);
  query.set(name, value);
  return `?${query.toString()}`;
}
