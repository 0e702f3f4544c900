import { BODY_LIMIT_BYTES } from "../limits.js";

export const BODY_PROBLEMS = {
  413: `The body is larger than ${BODY_LIMIT_BYTES / 1024} KiB.`,
  415: "The body is not JSON in UTF-8.",
};

export const schema = (name: string): object => ({ $ref: `#/components/schemas/${name}` });

export const asJson = (shape: object): object => ({ "application/json": { schema: shape } });

/** Success with a body of this shape, and the ways to fail. */
export function responses(description: string, shape: object, problems: Record<number, string>): object {
  return { 200: { description, content: asJson(shape) }, ...failures(problems) };
}

export function failures(problems: Record<number, string>): object {
  const content = { "application/problem+json": { schema: schema("Problem") } };
  return Object.fromEntries(
    Object.entries(problems).map(([status, description]) => [status, { description, content }]),
  );
}
