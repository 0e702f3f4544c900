import { checkMethod, TASKS, type TaskName } from "../recommenders/tasks.js";
import type { Reading } from "../text/text-index.js";
import type { LoadedModel, Models } from "./models.js";
import { currentOffer } from "./offers.js";
import { DEFAULT_LIMIT } from "./query-schemas.js";
import { checkQuery } from "./query.js";
import { doubtful } from "./reasons.js";
import { entityResults, workResults } from "./results.js";
import type { Site } from "./site.js";
import { subjectOf } from "./subject.js";
import type { Answer, Query, ReasonCode, Result } from "./types.js";

/** Below any of these, an answer has low confidence. */
const ENOUGH = { terms: 4, knownShare: 0.5, similarity: 0.1 };

/** The one way to an answer, for HTTP, pages, the command line and the library alike. */
export async function recommend(site: Site, models: Models, task: TaskName, input: unknown): Promise<Answer> {
  const query = checkQuery(task, input);
  return models.use(task, checkMethod(task, query.method), (loaded) => answer(query, site, loaded));
}

async function answer(query: Query, site: Site, loaded: LoadedModel): Promise<Answer> {
  const subject = await subjectOf(query, site);
  if (typeof subject === "string") return doubtful(subject);
  const reading = loaded.index.text.read(subject, subject.textLanguages);
  const { vector } = reading;
  if (vector.indices.length === 0) return doubtful("unknown-words");

  const { sets, exclude } = query.filters ?? {};
  const offer = currentOffer(site, loaded, sets);
  const similarities = loaded.index.text.similarities(vector);
  for (const column of offer.withheldColumns) similarities[column] = 0;
  const scores = await loaded.model.score({ vector, similarities });
  if (!scores) return doubtful("nothing-alike");

  const limit = query.limit ?? DEFAULT_LIMIT;
  const scored = { offer, scores, similarities, limit, sets, unwanted: new Set(exclude) };
  const results = TASKS[loaded.task].vouchesFor
    ? entityResults(scored)
    : workResults(scored, subject, site.gate.catalogue);
  const closest = Math.max(0, ...results.map(similarityBehind));
  if (closest === 0) return doubtful("nothing-alike");
  const reason = doubt(reading, closest);
  return reason ? doubtful(reason, results) : { results, confidence: "high" };
}

/** How like the query a work is, or the closest work of a venue or person. */
function similarityBehind({ sourceId, score, evidence }: Result): number {
  return sourceId === undefined ? (evidence[0]?.score ?? 0) : score;
}

function doubt({ vector, knownShare }: Reading, closest: number): ReasonCode | undefined {
  if (knownShare < ENOUGH.knownShare) return "mostly-unknown-words";
  if (vector.indices.length < ENOUGH.terms) return "few-words";
  if (closest < ENOUGH.similarity) return "nothing-close";
  return undefined;
}
