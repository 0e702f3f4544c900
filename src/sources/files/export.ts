import { WORK_FIELD_NAMES } from "../../corpus/work.js";
import type { Store } from "../../store/store.js";
import { readWorks } from "../../store/works.js";
import { inWorkFormat } from "./work-format.js";

export async function* exportText(store: Store): AsyncGenerator<string> {
  for await (const page of readWorks(store, WORK_FIELD_NAMES))
    yield page.map((work) => `${JSON.stringify(inWorkFormat(work))}\n`).join("");
}
