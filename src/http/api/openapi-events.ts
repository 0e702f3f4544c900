import { field, text } from "../../common/json-schema.js";
import { ACTIONS, LONGEST_USER } from "../../readers/event.js";
import { MOST_EVENTS, READER_CALLS_PER_MINUTE } from "./events.js";
import { asJson, BODY_PROBLEMS, responses, schema } from "./openapi-parts.js";

const TOKEN_PROBLEMS = {
  401: "The token is missing, expired or not valid.",
  403: "The token is not a reader's.",
  429: `The reader has made more than ${READER_CALLS_PER_MINUTE} calls in a minute.`,
};

const objectOf = (properties: object): object => ({
  type: "object",
  required: Object.keys(properties),
  properties,
});
const events = { type: "array", items: schema("Event") };

export const EVENT_SCHEMAS = {
  Event: {
    type: "object",
    required: ["work", "action"],
    properties: {
      user: text(LONGEST_USER, "The host's id for the reader. A reader token supplies it."),
      work: field("string", "A source id, handle, DOI or URL."),
      action: { enum: ACTIONS },
      time: field("string", "In ISO 8601. By default, now."),
    },
  },
};

export const EVENT_OPERATIONS = {
  post: {
    operationId: "reportEvents",
    summary: "Report what readers did",
    security: [{ readerToken: [] }, { apiToken: [] }],
    requestBody: {
      required: true,
      content: asJson({
        oneOf: [schema("Event"), objectOf({ events: { ...events, maxItems: MOST_EVENTS } })],
      }),
    },
    responses: responses(
      "What became of the events.",
      objectOf({
        recorded: field("integer"),
        unchanged: field("integer", "Those that were known already."),
        unknown: field("integer", "Those left out because the work is not known."),
        expired: field("integer", "Those left out because they are older than the retention period."),
      }),
      {
        400: "An event is malformed, so none was recorded. The detail names it.",
        ...TOKEN_PROBLEMS,
        403: "Events are off, or an event names a reader other than the token's.",
        ...BODY_PROBLEMS,
      },
    ),
  },
  get: {
    operationId: "exportEvents",
    summary: "Export a reader's own events",
    security: [{ readerToken: [] }],
    responses: responses(
      "All that is stored of the reader, oldest first.",
      objectOf({ events }),
      TOKEN_PROBLEMS,
    ),
  },
  delete: {
    operationId: "eraseEvents",
    summary: "Erase a reader's own events",
    description: "They are deleted at once, and the models are trained again without them within a day.",
    security: [{ readerToken: [] }],
    responses: responses("How many there were.", objectOf({ erased: field("integer") }), TOKEN_PROBLEMS),
  },
};
