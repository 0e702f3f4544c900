import packageJson from "../../../package.json" with { type: "json" };
import { schemasOf } from "../../answers/desks/desks.js";
import { querySchemaOf } from "../../answers/query/schemas.js";
import { EVIDENCE_KINDS, REASON_CODES } from "../../answers/types.js";
import { field } from "../../common/json-schema.js";
import { TASK_NAMES, TASKS, type TaskName } from "../../recommenders/tasks.js";
import { EVENT_OPERATIONS, EVENT_SCHEMAS } from "./openapi-events.js";
import { asJson, BODY_PROBLEMS, failures, responses, schema } from "./openapi-parts.js";

const SUMMARIES: Record<TaskName, string> = {
  venues: "Suggest venues for a manuscript",
  "author-venues": "Suggest venues that an author has not tried",
  supervisors: "Suggest supervisors for a proposal",
  related: "List works like a given work or text",
  papers: "Suggest what a reader might read next",
  authors: "Suggest whom a reader might read next",
};

const PROBLEMS = {
  400: "The query is malformed. The detail names the field or the unknown method.",
  401: "An API token was sent that is unknown or revoked.",
  ...BODY_PROBLEMS,
  429: "This address has passed the rate limit. Retry-After says how long to wait.",
  503: "The task has no trained model.",
};

const ofAllDesks = (part: "result" | "answer"): object =>
  Object.fromEntries(TASK_NAMES.flatMap((task) => Object.entries(schemasOf(task, part))));

const WORK_PROPERTIES = {
  id: field("string", "Stable within one data folder."),
  name: field("string", "A venue's or person's name, or a work's title. Plain text: escape it."),
  sourceId: field("string", "A work's `id` in the work format."),
  url: field("string"),
  year: field("integer"),
  language: field("string", "The language detected in the work."),
};

const SCHEMAS = {
  Answer: {
    type: "object",
    required: ["results", "confidence"],
    properties: {
      results: { type: "array", items: schema("Result") },
      confidence: { enum: ["high", "low"] },
      reason: field("string", "Why there are no results, or why confidence is low, in English."),
      reasonCode: { enum: REASON_CODES, description: "The same, as a stable code. More may be added." },
      ...ofAllDesks("answer"),
    },
  },
  Result: {
    type: "object",
    required: ["id", "name", "aliases", "score", "evidence"],
    properties: {
      ...WORK_PROPERTIES,
      aliases: { type: "array", items: field("string"), description: "The source spellings merged into it." },
      score: field("number", "Orders the results of one answer. It is never a chance of acceptance."),
      works: field("integer", "How many works of a venue or supervisor are known."),
      latestYear: field("integer", "The year of the latest of them."),
      venue: field("string", "Where a work appeared."),
      authors: { type: "array", items: field("string"), description: "A work's first ten authors." },
      sets: {
        type: "array",
        items: field("string"),
        description: "Those of `filters.sets` that it is, or has works, in.",
      },
      ...ofAllDesks("result"),
      evidence: { type: "array", items: schema("Evidence") },
    },
  },
  Evidence: {
    type: "object",
    required: ["kind", "name", "score"],
    properties: {
      kind: {
        oneOf: Object.entries(EVIDENCE_KINDS).map(([kind, description]) => ({ const: kind, description })),
      },
      ...WORK_PROPERTIES,
      score: field("number", "Of a similar work, its cosine with the query."),
    },
  },
  Problem: {
    type: "object",
    required: ["title", "status", "detail"],
    properties: {
      type: field("string"),
      title: field("string"),
      status: field("integer"),
      detail: field("string"),
    },
  },
};

const FOLLOWED = {
  operationId: "followed",
  summary: "Count that a suggestion was followed",
  description: "Only the day and the task are kept.",
  parameters: [{ name: "task", in: "path", required: true, schema: { enum: TASK_NAMES } }],
  responses: {
    204: { description: "It was counted." },
    ...failures({ 404: "There is no such task.", 429: PROBLEMS[429] }),
  },
};

const SECURITY_SCHEMES = {
  readerToken: {
    type: "http",
    scheme: "bearer",
    bearerFormat: "JWT",
    description:
      "Signed by the host with HS256 and `events.secret`. `sub` is the reader, `exp` at most a day ahead.",
  },
  apiToken: {
    type: "http",
    scheme: "bearer",
    description: "Made in the console, for the host's server. It lifts the rate limit.",
  },
};

/** `apiPath` is where /api/v1 is mounted. */
export function openApiDocument(apiPath: string): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "Scholarmatch",
      version: packageJson.version,
      description:
        "Suggestions learned from one site's records. A query's text is neither stored nor logged.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: apiPath.replace(/\/api\/v1$/i, "") || "/" }],
    paths: {
      ...Object.fromEntries(
        TASK_NAMES.map((task) => [`/api/v1/recommend/${task}`, { post: operation(task) }]),
      ),
      "/api/v1/followed/{task}": { post: FOLLOWED },
      "/api/v1/events": EVENT_OPERATIONS,
    },
    components: { schemas: { ...SCHEMAS, ...EVENT_SCHEMAS }, securitySchemes: SECURITY_SCHEMES },
  };
}

function operation(task: TaskName): object {
  return {
    operationId: task,
    summary: SUMMARIES[task],
    description: `Methods: ${Object.keys(TASKS[task].methods).join(", ")}. The settings choose the default.`,
    security: [{}, { apiToken: [] }],
    requestBody: { required: true, content: asJson(querySchemaOf(task)) },
    responses: responses("The answer, which may be empty.", schema("Answer"), PROBLEMS),
  };
}
