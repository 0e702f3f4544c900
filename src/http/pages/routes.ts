import { Router, type RequestHandler } from "express";
import type { Service } from "../../answers/serving/service.js";
import { securePage } from "../secure-page.js";
import { communities } from "./communities/routes.js";
import { overviewOf } from "./finders.js";
import { Frame, isFinder } from "./frame.js";
import { wordingFor } from "./language.js";
import { reading } from "./reading/routes.js";
import { supervisors } from "./supervisors/routes.js";
import { venues } from "./venues/routes.js";

const SECTIONS = [venues, supervisors, reading, communities];
const DOOR_PHRASES = ["audience", "question", "lead", "open"] as const;

export function pageRoutes(service: Service, rateLimit: RequestHandler): Router {
  const router = Router();
  const frame = new Frame(service, rateLimit, SECTIONS);

  router.get("/", securePage, (request, response) => {
    const { say } = wordingFor(request);
    const doors = frame.listed.map((section) => {
      const { name } = section;
      return {
        name,
        text: Object.fromEntries(DOOR_PHRASES.map((phrase) => [phrase, say(`${name}.${phrase}`)])),
        isReady: section.isReady(service),
        overview: isFinder(name) && overviewOf(service, name, say),
      };
    });
    const trained =
      doors.some(({ isReady }) => isReady) || service.models.inService("related", service.site.settings);
    frame.show(request, response, "home", { title: say("home.title"), doors, trained });
  });

  for (const section of SECTIONS) router.use(section.routes(frame));

  return router.use(
    frame.explaining((request, response, problem) => {
      frame.show(request, response, "problem", {
        title: wordingFor(request).say("problem.heading"),
        problem,
      });
    }),
  );
}
