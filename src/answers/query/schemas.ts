import { list, text } from "../../common/json-schema.js";
import type { TaskName } from "../../recommenders/tasks.js";
import { schemasOf } from "../desks/desks.js";
import { DEFAULT_LIMIT, LIMITS } from "./limits.js";

const DRAFT = {
  title: text(LIMITS.title),
  abstract: text(LIMITS.abstract),
  keywords: list(LIMITS.keywords, LIMITS.keyword),
  language: text(35, "A hint, such as `pt`, for when the text is too short to tell."),
};

const READER = {
  history: list(
    2000,
    2000,
    "The works that the reader has used, oldest first: source ids, handles, DOIs or URLs.",
  ),
  reader: text(1000, "Instead of `history`: the token by which the host vouches for a reader."),
  breadth: { type: "number", minimum: 0, maximum: 1, description: "From 0, foundations, to 1, broaden." },
};

const SUBJECTS: Record<TaskName, Record<string, object>> = {
  venues: {
    ...DRAFT,
    authors: list(5000, 500, "Names, ORCIDs or person ids."),
    references: list(2000, 5000, "Source ids, DOIs or citation strings."),
  },
  "author-venues": { author: text(500, "Any spelling in the corpus, an ORCID or a person id.") },
  supervisors: DRAFT,
  related: {
    ...DRAFT,
    work: text(2000, "A source id, handle, DOI or URL. If the work is not known, the text is used instead."),
  },
  papers: READER,
  authors: READER,
};

/** It checks every query of the task, and describes it in the OpenAPI document. */
export function querySchemaOf(task: TaskName): object {
  const filters = {
    exclude: list(1000, 40, "The ids of results to leave out."),
    sets: list(
      500,
      200,
      "Keep to the works in these OAI-PMH sets, and to the venues and people that have such works.",
    ),
    ...schemasOf(task, "filters"),
  };
  return {
    type: "object",
    additionalProperties: false,
    properties: {
      ...SUBJECTS[task],
      ...schemasOf(task, "query"),
      limit: { type: "integer", minimum: 1, maximum: LIMITS.results, default: DEFAULT_LIMIT },
      method: text(40, "A method instead of the task's default."),
      filters: { type: "object", additionalProperties: false, properties: filters },
    },
  };
}
