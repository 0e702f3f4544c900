import express from "express";
import { ScholarmatchError } from "../common/errors.js";
import { invitation } from "../http/admin/login/setup-link.js";
import { listen, stopListening, type Address } from "../http/server.js";
import { cancelJob, listJobs } from "../jobs/jobs.js";
import { removeFromRoster } from "../office/edits.js";
import { createPlugin, type Plugin } from "../plugin.js";
import { readOfficeRecords } from "../store/office.js";
import { countWorks, listSources, removeSource } from "../store/sources.js";
import { closeStore, openStore, type Store } from "../store/store.js";
import { FILES } from "../store/works.js";
import { readListings } from "../venues/listings.js";
import { importRecords } from "./records.js";
import { universitySite } from "./site.js";
import { generateUniversity } from "./university.js";

export interface Demo {
  origin: string;
  /** How to get into the console. */
  consoleAdvice: string;
  stop(): Promise<void>;
}

/** The steps that the caller runs, and reports on. */
interface Steps {
  harvest(store: Store, url: string): Promise<unknown>;
  train(plugin: Plugin): Promise<void>;
}

const OFFICE_CONTACT = "graduate-office@quillhaven.example";

/** Starts the fictional university's site, with the plugin in it as any Express host would have it. */
export async function startDemo(dataFolder: string, address: Address, steps: Steps): Promise<Demo> {
  const app = express().disable("x-powered-by");
  const store = await openStore(dataFolder);
  let plugin: Plugin | undefined;
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  // The site must be up to be harvested; an early visitor waits rather than finds it untrained.
  app.use((request, _response, next) => (request.path === "/oai" ? next() : void opened.then(() => next())));

  const { server, origin } = await listen(app, address);
  const stop = async (): Promise<void> => {
    await stopListening(server);
    await plugin?.close();
  };
  try {
    const university = generateUniversity(origin);
    await clearEarlierDemo(store, university.name, dataFolder);
    const widgets = express.Router();
    app.use(widgets, universitySite(university));
    await steps.harvest(store, `${origin}/oai`);
    await importRecords(store, university, origin);
    // The imports ask for a training, and one is about to be run.
    for (const { id } of await listJobs(store, { kind: "train", state: "queued" }))
      await cancelJob(store, id);

    const notice = "A demonstration: this university, its people, journals and works are all invented.";
    plugin = await createPlugin({
      data: dataFolder,
      logger: { warn: console.warn, error: console.error },
      logSetupLink: false,
      settings: { "site.name": university.name, "site.notice": notice, "office.contact": OFFICE_CONTACT },
    });

    widgets.use(plugin.injectWidgets());
    // At the root too, so that the manual's examples work here as they do with `serve`.
    app.use(plugin.router);
    app.use("/recommend", plugin.router);

    await steps.train(plugin);
    open();
    const link = await plugin.setupLink(origin);
    return {
      origin,
      consoleAdvice: link ? invitation(link) : `The console is at ${origin}/recommend/admin`,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  } finally {
    await closeStore(store);
  }
}

/** Invented works must never mix with real ones. An earlier demo goes, since its port may have been another. */
async function clearEarlierDemo(store: Store, name: string, dataFolder: string): Promise<void> {
  const sources = await listSources(store);
  const { roster } = await readOfficeRecords(store);
  const isOthers =
    sources.length > 0
      ? sources.some((source) => !source.name.startsWith(name))
      : roster.length + (await readListings(store)).size > 0;
  if (isOthers || (await countWorks(store, FILES)) > 0) {
    throw new ScholarmatchError(
      `${dataFolder} holds real records; give the demo another folder with --data, or none.`,
    );
  }
  for (const { person } of roster) await removeFromRoster(store, person);
  for (const { id } of sources) await removeSource(store, id);
}
