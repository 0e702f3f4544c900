import assert from "node:assert/strict";
import { Service } from "../../src/answers/serving/service.js";
import { names, SOIL } from "./college.js";

/** Looks at a site as a server would that starts now and has nothing to complain of, and leaves it unused again. */
export async function visit(data, look) {
  const service = await Service.open(data, { warn: assert.fail, error: assert.fail });
  return look(service).finally(() => service.close());
}

export async function bestVenue(data, query = SOIL) {
  return names(await visit(data, (service) => service.recommend("venues", query)))[0];
}
