import express, { type ErrorRequestHandler, type Request, type Router } from "express";
import { packagePath } from "../common/package.js";
import { count } from "../common/words.js";
import type { Work } from "../corpus/work.js";
import { loadTemplates } from "../http/templates.js";
import { oaiProvider } from "./oai-provider.js";
import type { Department, University } from "./university.js";

const RECENT_ITEMS = 6;
const FORM_LIMIT = "100kb";

/** The university's repository: an ordinary Express site, with no widget or script of the plugin's in its pages. */
export function universitySite(university: University): Router {
  const { name, works, sets, departments } = university;
  const render = loadTemplates("views/demo");
  const form = express.urlencoded({ limit: FORM_LIMIT });
  const examples = university.examples.map((example) => ({
    ...example,
    keywords: example.keywords.join(", "),
  }));
  const cited = new Map(works.map((work) => [work.doi ?? work.id, work]));
  const site = express.Router();

  site.use("/oai", oaiProvider({ name, works: () => works, sets }));
  site.use("/demo", express.static(packagePath("public/demo")));

  site.get("/", (_request, response) => {
    const recent = works.slice(-RECENT_ITEMS).reverse().map(summarise);
    const holdings = {
      works: count(works.length, "work"),
      departments: count(departments.length, "department"),
    };
    response.send(render("front", { title: "Home", onFront: true, recent, holdings }));
  });

  site.get("/submit", (_request, response) => {
    response.send(render("submit", { title: "Submit a manuscript", onSubmit: true, examples }));
  });

  site.post("/submit", (_request, response) => {
    const message =
      "This repository is a demonstration, so your manuscript was neither stored nor sent to anyone.";
    response.send(render("notice", { title: "Nothing was kept", message }));
  });

  const advisorsPage = (query: string): string => {
    const directory = searchDirectory(departments, query);
    const found = count(directory.flatMap(({ advisors }) => advisors).length, "advisor");
    return render("advisors", {
      title: "Find an advisor",
      onAdvisors: true,
      examples,
      query,
      directory,
      found,
    });
  };
  site.get("/advisors", (_request, response) => void response.send(advisorsPage("")));
  site.post("/advisors", form, (request, response) => void response.send(advisorsPage(queryOf(request))));

  site.get("/items/:number", (request, response) => {
    const work = works[Number(request.params.number) - 1];
    if (!work) {
      const message = `Items are numbered from 1 to ${works.length}.`;
      response.status(404).send(render("notice", { title: "No such item", message }));
      return;
    }
    const references = work.references?.map((reference) => summarise(cited.get(reference)!));
    response.send(render("item", { ...summarise(work), references }));
  });

  const explainLongForm: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
    if (error.status !== 413) {
      next(error);
      return;
    }
    const message = "That is more than this form takes. A title and an abstract are enough.";
    response.status(413).send(render("notice", { title: "The text is too long", message }));
  };
  return site.use(explainLongForm);
}

/** A work with what a page needs to name it and link to it. */
function summarise(work: Work): Work & { path: string; kind: string } {
  const kind = work.degree ? `${work.degree} thesis` : "Journal article";
  return { ...work, kind, path: new URL(work.url!).pathname };
}

function queryOf(request: Request): string {
  const { q } = (request.body ?? {}) as { q?: unknown };
  return typeof q === "string" ? q.trim() : "";
}

/** The search that such sites have of their own: entries that contain every word. */
function searchDirectory(departments: Department[], query: string): Department[] {
  const words = [...new Set(query.toLowerCase().split(/[\s,]+/))];
  return departments.flatMap((department) => {
    const advisors = department.advisors.filter(({ name, speciality }) => {
      const entry = `${name} ${speciality} ${department.name}`.toLowerCase();
      return words.every((word) => entry.includes(word));
    });
    return advisors.length > 0 ? { ...department, advisors } : [];
  });
}
