import type { TaskName } from "../recommenders/tasks.js";

export const DEFAULT_LIMIT = 10;
export const LIMITS = { results: 100, title: 2000, abstract: 50_000, keywords: 500, keyword: 2000 };

const text = (maxLength: number, description?: string): object => ({
  type: "string",
  maxLength,
  description,
});
const list = (maxItems: number, maxLength: number, description?: string): object => ({
  type: "array",
  maxItems,
  items: text(maxLength),
  description,
});

const query = (fields: Record<string, object>): object => ({
  type: "object",
  additionalProperties: false,
  properties: {
    title: text(LIMITS.title),
    abstract: text(LIMITS.abstract),
    keywords: list(LIMITS.keywords, LIMITS.keyword),
    ...fields,
    language: text(35, "A hint, such as `pt`, for when the text is too short to tell."),
    limit: { type: "integer", minimum: 1, maximum: LIMITS.results, default: DEFAULT_LIMIT },
    method: text(40, "A method instead of the task's default."),
    filters: {
      type: "object",
      additionalProperties: false,
      properties: {
        exclude: list(1000, 40, "The ids of results to leave out."),
        sets: list(
          500,
          200,
          "Keep to the works in these OAI-PMH sets, and to the venues and people that have such works.",
        ),
      },
    },
  },
});

/** These check every query, and describe it in the OpenAPI document. */
export const QUERY_SCHEMAS: Record<TaskName, object> = {
  venues: query({
    authors: list(5000, 500, "Not read by the `text` method."),
    references: list(2000, 5000, "Not read by the `text` method."),
  }),
  supervisors: query({}),
  related: query({
    work: text(2000, "A source id, handle, DOI or URL. If the work is not known, the text is used instead."),
  }),
};
