import type { RequestHandler } from "express";
import { enqueue } from "../../../jobs/jobs.js";
import type { Store } from "../../../store/store.js";
import { field, uploadOf } from "../forms.js";
import { redirectTo } from "../render.js";
import { record, userOf } from "../visit.js";

/** Hands a file to a job, whose page then reports the names that were not matched. */
export function importUpload(store: Store, as: "roster" | "lineage"): RequestHandler {
  return async (request, response) => {
    const file = uploadOf(request);
    const input = { as, skipInvalid: field(request, "skipInvalid") !== "" };
    const id = await enqueue(store, "import", input, { by: userOf(response).name, file });
    await record(response, `Uploaded ${file.name} as ${as}.`);
    redirectTo(response, `/jobs/${id}`);
  };
}
