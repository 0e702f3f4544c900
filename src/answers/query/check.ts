import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { QueryError } from "../../common/errors.js";
import { isObject } from "../../common/json.js";
import { oneOf } from "../../common/words.js";
import type { TaskName } from "../../recommenders/tasks.js";
import type { Query } from "../types.js";
import { querySchemaOf } from "./schemas.js";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  array: "a list",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  object: "a JSON object",
};

const ajv = new Ajv({ meta: false, validateSchema: false, verbose: true });
const validators: Partial<Record<TaskName, ValidateFunction<Query>>> = {};

export function checkQuery(task: TaskName, input: unknown): Query {
  const query = withoutNulls(input);
  const validate = (validators[task] ??= ajv.compile<Query>(querySchemaOf(task)));
  if (validate(query)) return query;
  throw new QueryError(explain(validate.errors![0]!));
}

/** A null stands for no value, as it does in the work format. */
function withoutNulls(input: unknown): unknown {
  if (!isObject(input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

function explain({ instancePath, keyword, params, parentSchema, message }: ErrorObject): string {
  const field = instancePath ? `"${instancePath.slice(1).replaceAll("/", ".")}"` : "The query";
  const limit = Number(params.limit).toLocaleString("en");
  switch (keyword) {
    case "type":
      return `${field} must be ${TYPE_NAMES[String(params.type)]!}.`;
    case "maxLength":
      return `${field} is longer than ${limit} characters.`;
    case "maxItems":
      return `${field} has more than ${limit} items.`;
    case "minimum":
      return `${field} must be at least ${limit}.`;
    case "maximum":
      return `${field} must be at most ${limit}.`;
    case "enum":
      return `${field} must be ${oneOf(params.allowedValues as string[])}.`;
    case "additionalProperties": {
      const known = oneOf(Object.keys(parentSchema!.properties as object));
      return `${field} has an unknown field "${String(params.additionalProperty).slice(0, 40)}"; use ${known}.`;
    }
    default:
      return `${field} ${String(message)}.`;
  }
}
