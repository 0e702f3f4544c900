import { Piscina } from "piscina";
import { detectLanguages } from "../../../text/detect-language.js";
import type { CleanWork } from "../../prepare.js";
import { readPage, type Download, type Page } from "../protocol/page.js";
import type { OaiRecord } from "../record.js";
import { createReader } from "./reader.js";

const read = createReader(...(Piscina.workerData as Parameters<typeof createReader>));

/** A sound page with works in place of its XML, which would be slow to send back. Nothing if it has a flaw to report. */
export default function mapPage(download: Download): Page | undefined {
  const { response, records, ...page } = readPage(download);
  if (!response || response.misencoded) return undefined;
  return {
    ...page,
    response: { ...response, answer: undefined },
    records: records.map(mapped),
  };
}

function mapped(record: OaiRecord): OaiRecord {
  const { identifier, datestamp, deleted, sets } = record;
  const work: CleanWork | undefined = read(record);
  if (work) work.textLanguages = detectLanguages(work);
  return { identifier, datestamp, deleted, sets, work };
}
