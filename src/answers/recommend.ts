import { checkMethod, TASKS, type TaskName } from "../recommenders/tasks.js";
import type { Encoder } from "../text/encoder/encoder.js";
import { judged } from "./confidence.js";
import { DESKS } from "./desks/desks.js";
import { checkQuery } from "./query/check.js";
import { questionOf } from "./query/question.js";
import { subjectOf } from "./query/subject.js";
import { doubtful } from "./reasons.js";
import { rankEntities, rankWorks } from "./results.js";
import type { LoadedModel, Models } from "./serving/models.js";
import { currentOffer } from "./serving/offers.js";
import type { Site } from "./serving/site.js";
import type { Answer, Query } from "./types.js";

/** The one way to an answer, for HTTP, pages, the command line and the library alike. */
export async function recommend(site: Site, models: Models, task: TaskName, input: unknown): Promise<Answer> {
  const query = checkQuery(task, input);
  const method =
    query.method === undefined
      ? models.methodInService(task, site.settings)
      : checkMethod(task, query.method);
  const encoder = await models.encoderFor(site.settings);
  return models.use(task, method, (loaded) => answer(query, site, loaded, encoder));
}

async function answer(query: Query, site: Site, loaded: LoadedModel, encoder?: Encoder): Promise<Answer> {
  const subject = await subjectOf(loaded.task, query, site);
  if (typeof subject === "string") return doubtful(subject);
  const offer = currentOffer(site, loaded, query.filters?.sets);
  const question = questionOf(subject, query, loaded, offer, encoder);
  const inquiry = { query, site, loaded, offer, subject, question };
  const advice = await Promise.all(DESKS[loaded.task].map(async (desk) => desk.advise(inquiry)));

  const rank = TASKS[loaded.task].vouchesFor ? rankEntities : rankWorks;
  const ranked = await rank(inquiry, advice);
  let concluded =
    typeof ranked === "string"
      ? doubtful(ranked)
      : judged(ranked.results, question, ranked.grounds, query.filters);
  for (const { conclude } of advice) concluded = (await conclude?.(concluded)) ?? concluded;
  return concluded;
}
