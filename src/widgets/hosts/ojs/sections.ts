import { worthShowing } from "../../../answers/display/shortlist.js";
import type { Query, Result } from "../../../answers/types.js";
import { element } from "../../dom.js";
import { sayIn } from "../../messages.js";
import { workRow } from "../../rows.js";
import { listOf, reasonOf } from "../../views.js";
import type { Ask, Context, View } from "../host.js";
import { siteOf, type Section } from "./site.js";

const VOTERS = 10;
const ARTICLES_SHOWN = 5;

/** For a journal that stands alone: its closest articles, and the section that most of them are in. */
export async function suggestSection(query: Query, ask: Ask, context: Context): Promise<View> {
  const say = sayIn(context.language);
  const { current, sections } = siteOf(context);
  const sets = [current!, ...sections.flatMap((section) => section.sets)];
  const answer = await ask("related", { ...query, limit: VOTERS, filters: { sets } });
  const articles = worthShowing(answer.results);
  const section = sections.length > 1 ? sectionOfMost(articles, sections) : undefined;
  const list = listOf(articles.slice(0, ARTICLES_SHOWN), (article) => workRow(article, "_blank"));
  return {
    heading: say("ojs.heading"),
    status: reasonOf(answer, context.language) ?? (section ? say("ojs.section", { name: section.name }) : ""),
    content: articles.length > 0 ? [element("h3", {}, say("ojs.thisJournal")), list] : [],
  };
}

/** Each article votes with its score, and it takes a majority. */
function sectionOfMost(articles: Result[], sections: Section[]): Section | undefined {
  const votesOf = (voters: Result[]): number => voters.reduce((sum, { score }) => sum + score, 0);
  return sections.find(({ sets }) => {
    const inSection = articles.filter((article) => article.sets?.some((set) => sets.includes(set)));
    return votesOf(inSection) > votesOf(articles) / 2;
  });
}
