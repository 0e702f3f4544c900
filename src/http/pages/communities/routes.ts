import { Router, type RequestHandler } from "express";
import { publicId } from "../../../corpus/identity/entity.js";
import type { Chart } from "../../../evaluation/report.js";
import { pedigreesOf } from "../../../office/pedigrees.js";
import { Problem } from "../../problems.js";
import { securePage } from "../../secure-page.js";
import type { Frame, Section } from "../frame.js";
import { wordingFor, type Wording } from "../language.js";
import { currentSurvey, MODEL, type Community, type Survey } from "./survey.js";

const PAGE = { section: "communities" as const, styles: ["communities"] };
const WORDS_IN_NAME = 3;
const ON_CARD = { words: 5, people: 3 };

export const communities: Section = {
  name: "communities",
  isReady: ({ models }) => models.has(...MODEL),
  routes: (frame) =>
    Router()
      .get("/communities", securePage, frame.rateLimit, overview(frame))
      .get("/communities/:number", securePage, frame.rateLimit, portrait(frame)),
};

function overview(frame: Frame): RequestHandler {
  return async (request, response) => {
    const cards = (await currentSurvey(frame.service)).communities.map(
      ({ number, words, size, authors, supervisors }) => ({
        number,
        size,
        name: nameOf(words),
        words: words.slice(WORDS_IN_NAME, WORDS_IN_NAME + ON_CARD.words),
        people: [...new Set([...authors, ...supervisors])].slice(0, ON_CARD.people),
      }),
    );
    const title = wordingFor(request).say("communities.title");
    frame.show(request, response, "communities/overview", { ...PAGE, title, cards });
  };
}

function portrait(frame: Frame): RequestHandler<{ number: string }> {
  return async (request, response) => {
    const survey = await currentSurvey(frame.service);
    const community = survey.communities.find(({ number }) => String(number) === request.params.number);
    if (!community)
      throw new Problem(404, "There is no such community. Their numbers change with each training.");
    const wording = wordingFor(request);
    const pedigrees = pedigreesOf(frame.service.site.gate);
    frame.show(request, response, "communities/portrait", {
      ...PAGE,
      ...community,
      title: nameOf(community.words),
      noindex: true,
      topics: community.topics.map((topic) => ({
        name: nameOf(topic.words),
        words: topic.words.slice(WORDS_IN_NAME),
        share: topic.share.toLocaleString(wording.language, { style: "percent" }),
        chart: survey.spans.length > 1 && chartOf(topic, survey, wording),
      })),
      supervisors: community.supervisors.map((person) => ({
        name: person.name,
        profile: pedigrees.hasProfile(person) && publicId(person),
      })),
    });
  };
}

function chartOf({ words, shares }: Community["topics"][number], { spans }: Survey, { say }: Wording): Chart {
  const yLabel = say("communities.percent");
  return {
    kind: "line",
    title: say("communities.overTime", { topic: nameOf(words) }),
    xLabel: say("communities.year"),
    yLabel,
    labels: spans.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`)),
    series: [{ name: yLabel, values: shares.map((share) => share && Math.round(share * 10_000) / 100) }],
  };
}

function nameOf(words: string[]): string {
  return words.slice(0, WORDS_IN_NAME).join(" · ");
}
