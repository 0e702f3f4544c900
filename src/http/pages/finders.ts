import { Router, type Request, type RequestHandler, type Response } from "express";
import { LIMITS } from "../../answers/query/limits.js";
import type { Service } from "../../answers/serving/service.js";
import type { Answer, Query } from "../../answers/types.js";
import type { MessageKey } from "../../translations/messages.js";
import type { Say } from "../../translations/translate.js";
import { formOf, type Form } from "../fields.js";
import { securePage } from "../secure-page.js";
import { draftOf, exampleDraft, isBlank, queryOf } from "./drafts.js";
import { readForm, type FinderTask, type Frame, type Page } from "./frame.js";
import { wordingFor } from "./language.js";

/** Its view is `TASK/finder`, built on the partial `finder`. */
interface Finder {
  task: FinderTask;
  /** What the form asks besides its draft, such as filters. */
  queryFrom: (form: Form) => Query;
  /** Answers in another way than with the page, if the form asks for that. Says whether it did. */
  download?: (request: Request, response: Response, answer: Answer) => Promise<boolean>;
  /** The `suggestions`, and more for the view. There is no answer before the form is sent, or if it was refused. */
  pageFor: (request: Request, answer?: Answer) => Partial<Page> | Promise<Partial<Page>>;
}

const PHRASES = ["audience", "question", "lead", "action", "abstract", "heading", "caveat"] as const;

export function finderRoutes(frame: Frame, { task, queryFrom, download, pageFor }: Finder): Router {
  const { service } = frame;

  async function show(request: Request, response: Response, data: object, answer?: Answer): Promise<void> {
    const { say } = wordingFor(request);
    const text = Object.fromEntries(PHRASES.map((phrase) => [phrase, say(`${task}.${phrase}`)]));
    frame.show(request, response, `${task}/finder`, {
      title: say(`${task}.question`),
      section: task,
      finder: { task, text, overview: overviewOf(service, task, say) },
      limits: LIMITS,
      reason: answer?.reasonCode && say(`reason.${answer.reasonCode}`),
      ...data,
      ...(await pageFor(request, answer)),
    });
  }

  const suggest: RequestHandler = async (request, response) => {
    const form = formOf(request);
    const typed = draftOf(form);
    // An example never takes the place of what someone has typed.
    const draft = form.example && isBlank(typed) ? await exampleDraft(service, task) : typed;
    const answer = await service.recommend(task, { ...queryOf(draft), ...queryFrom(form) });
    if (!(await download?.(request, response, answer))) await show(request, response, { draft }, answer);
  };
  const handBack = frame.explaining((request, response, problem) =>
    show(request, response, { draft: draftOf(formOf(request)), problem }),
  );

  // The form is read before the rate is checked, so that a refusal can hand the draft back.
  return Router()
    .get(`/${task}`, securePage, (request, response) => show(request, response, {}))
    .post(`/${task}`, securePage, readForm, frame.rateLimit, suggest, handBack);
}

/** What a finder draws on, such as "87 venues" and "1,200 papers"; nothing until it is trained. */
export function overviewOf(
  { site, models }: Service,
  task: FinderTask,
  say: Say<MessageKey>,
): { candidates: string; works: string } | undefined {
  const model = models.inService(task, site.settings);
  return (
    model && {
      candidates: say(`${task}.candidates`, { count: model.candidates.length }),
      works: say(`${task}.works`, { count: model.works }),
    }
  );
}
