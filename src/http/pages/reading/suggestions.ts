import { referenceTo } from "../../../answers/results.js";
import type { Service } from "../../../answers/serving/service.js";
import type { Evidence, Result, WorkReference } from "../../../answers/types.js";
import type { WorkSummary } from "../../../corpus/catalogue/catalogue.js";
import type { Gate } from "../../../policy/gate.js";
import type { MessageKey } from "../../../translations/messages.js";
import { byline, type Say } from "../../../translations/translate.js";
import type { ReadingList } from "./list.js";

const SHOWN = { papers: 10, authors: 6, reasons: 2 };

type Phrases = Partial<Record<Evidence["kind"], MessageKey>>;

const PAPER_REASONS: Phrases = {
  "cited-by": "reading.citedBy",
  cites: "reading.cites",
  "cited-with": "reading.citedWith",
  "read-with": "reading.readWith",
  "same-author": "reading.sameAuthor",
  "similar-work": "reading.similar",
};
const AUTHOR_REASONS: Phrases = {
  "similar-work": "reading.wrote",
  "cited-by": "reading.citedBy",
  cites: "reading.cites",
};

/** A phrase, and the work or name that completes it. */
type Reason = Evidence & { phrase: string };
type Entry = Partial<WorkReference> & { details: string; reasons?: Reason[] };

interface Suggestions {
  papers: Entry[];
  authors: Entry[];
  /** Why there are no papers. */
  reason?: string;
}

export async function suggestionsFor(
  list: ReadingList,
  service: Service,
  say: Say<MessageKey>,
): Promise<Suggestions> {
  const query = { history: list.works.map(({ id }) => id), reader: list.reader, breadth: list.breadth };
  const papers = await service.recommend("papers", { ...query, limit: SHOWN.papers });
  const hasAuthors = service.models.inService("authors", service.site.settings);
  const authors = hasAuthors
    ? (await service.recommend("authors", { ...query, limit: SHOWN.authors })).results
    : [];
  const reasonsFor = ({ evidence }: Result, phrases: Phrases): Reason[] =>
    evidence
      .filter(({ kind }, at) => phrases[kind] && evidence.findIndex((each) => each.kind === kind) === at)
      .slice(0, SHOWN.reasons)
      .map((each) => ({ ...each, phrase: say(phrases[each.kind]!) }));

  return {
    papers: papers.results.map((paper) => ({
      ...paper,
      details: byline(paper),
      reasons: reasonsFor(paper, PAPER_REASONS),
    })),
    authors: authors.map((author) => ({
      name: author.name,
      details: say("reading.works", { count: author.works ?? 0 }),
      reasons: reasonsFor(author, AUTHOR_REASONS),
    })),
    reason:
      papers.reasonCode &&
      say(papers.reasonCode === "no-history" ? "reading.noHistory" : "reading.nothingFurther"),
  };
}

export function entryFor(work: WorkSummary, gate: Gate): Entry {
  const authors = gate.catalogue.links.get(work.key)?.authors.flatMap((id) => gate.entity(id)?.name ?? []);
  return { ...referenceTo(work), details: byline({ authors, year: work.year }) };
}
