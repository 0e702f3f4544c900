import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Express, RequestHandler } from "express";
import { Service } from "./answers/serving/service.js";
import type { Answer, Query } from "./answers/types.js";
import { messageOf } from "./common/errors.js";
import { standardLogger, type Logger } from "./common/log.js";
import type { Work } from "./corpus/work.js";
import { invitation, setupLink } from "./http/admin/login/setup-link.js";
import { injectWidgets } from "./http/host/inject-widgets.js";
import { readerHooks } from "./http/host/reader-hooks.js";
import type { Authorize, InjectionOptions, ReaderHooks } from "./http/host/types.js";
import { createRouter } from "./http/router.js";
import { Retrainer } from "./jobs/retrainer.js";
import { Worker } from "./jobs/worker.js";
import type { TaskName } from "./recommenders/task-name.js";
import { checkTask } from "./recommenders/tasks.js";
import { reportPublished, reportWithdrawn } from "./sources/host-reports.js";
import type { TrainingOptions, TrainingReport } from "./training/options.js";

export interface PluginOptions {
  /** The data folder. By default SCHOLARMATCH_DATA, or else ./data. */
  data?: string;
  /** Settings by key, which take precedence over stored ones and the environment. */
  settings?: Record<string, unknown>;
  /** By default, JSON lines on standard error. */
  logger?: Logger;
  /** Lets the host's own login open the console. Whoever it does not vouch for gets the console's login. */
  authorize?: Authorize;
  /** False leaves jobs and the schedule to `scholarmatch worker`. */
  worker?: boolean;
  /** Whether to log the one-time link while the console has no admin. By default it is, unless there is `authorize`. */
  logSetupLink?: boolean;
}

export interface Plugin extends ReaderHooks {
  /** The pages, the API and the widget script. Mount it under any path. */
  router: Express;
  /** Middleware that adds the widgets to the host's matching pages. Use it before the host's routes. */
  injectWidgets(options?: InjectionOptions): RequestHandler;
  /** The same answer as over HTTP. Rejects with a QueryError or a NoModelError. */
  recommend(task: TaskName, query: Query): Promise<Answer>;
  /** Trains in a process of its own, and resolves once the new models are in service. */
  train(options?: TrainingOptions): Promise<TrainingReport>;
  /** Reports a new or changed item. Its page has related works at once; a training in the background follows. */
  published(work: Work): Promise<void>;
  /** Reports that an item is gone, by source id, handle, DOI or URL. Resolves to whether it was known. */
  withdrawn(identifier: string): Promise<boolean>;
  /** A one-time link that makes the console's first admin, under `publicUrl` or else `origin`. Nothing, if there is one. */
  setupLink(origin?: string): Promise<string | undefined>;
  close(): Promise<void>;
}

export async function createPlugin(options: PluginOptions = {}): Promise<Plugin> {
  const dataFolder = resolve(options.data ?? (process.env.SCHOLARMATCH_DATA || "data"));
  const log = options.logger ?? standardLogger();
  const service = await Service.open(dataFolder, log, options.settings);
  const router = createRouter(service, options);
  const { site } = service;
  const worker = new Worker({ store: site.store, dataFolder, log, overrides: options.settings });
  if (options.worker !== false) worker.start();

  async function invite(): Promise<void> {
    // By then the host has mounted the router, which gives the link its path.
    await setImmediate();
    const link = await setupLink(site, router);
    if (link && log.info) log.info({}, invitation(link));
    else if (link) log.warn(invitation(link));
  }
  const shouldInvite = options.logSetupLink ?? !options.authorize;
  const inviting = shouldInvite && invite().catch((error: unknown) => log.error(messageOf(error)));

  async function train(training: TrainingOptions = {}): Promise<TrainingReport> {
    const report = await worker.perform("train", training, service.closed);
    await service.refresh();
    return report;
  }
  const retrainer = new Retrainer(train, (error) => log.warn(messageOf(error)), service.closed);

  return {
    router,
    injectWidgets: (injection) => injectWidgets(router, service, injection),
    recommend: async (task, query) => service.recommend(checkTask(task), query),
    train,
    ...readerHooks(service),
    async published(work) {
      await site.refresh();
      if (await reportPublished(site.store, site.gate, work)) retrainer.request();
      await site.refresh();
    },
    async withdrawn(identifier) {
      await site.refresh();
      const wasKnown = await reportWithdrawn(site.store, site.gate, identifier);
      await site.refresh();
      return wasKnown;
    },
    setupLink: (origin) => setupLink(site, router, origin),
    async close() {
      await inviting;
      await worker.stop();
      await service.close();
    },
  };
}
