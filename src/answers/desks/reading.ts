import { distinct } from "../../common/collections.js";
import { QueryError } from "../../common/errors.js";
import { readerHistory } from "../../readers/histories.js";
import { closestInHistory, sharedWords } from "../evidence/likeness.js";
import { withReadTogether } from "../evidence/read-with.js";
import { Ties } from "../evidence/ties.js";
import type { Site } from "../serving/site.js";
import type { Evidence, Query, ReasonCode } from "../types.js";
import type { Advice, Desk, Inquiry } from "./desk.js";

export const relatedDesk: Desk = {
  schemas: {},
  advise(inquiry) {
    const { key } = inquiry.subject;
    return { describeWorks: describer(inquiry, key === undefined ? [] : [key], sharedWords) };
  },
};

export const readingDesk: Desk = {
  schemas: {},
  advise: (inquiry) =>
    (inquiry.loaded.task === "papers" ? onPapers : onAuthors)(inquiry, inquiry.subject.history ?? []),
};

function onPapers(inquiry: Inquiry, history: number[]): Advice {
  return {
    describeWorks: describer(inquiry, history, closestInHistory),
    conclude: async (answer) => ({
      ...answer,
      results: await withReadTogether(answer.results, history, inquiry.site),
    }),
  };
}

/** An author's works that are like the history are their evidence already. */
function onAuthors(inquiry: Inquiry, history: number[]): Advice {
  const ties = new Ties(inquiry, history);
  return {
    describe: ({ columns }) => ({
      evidence: ties.citations(columns.map((column) => inquiry.offer.works[column]!.key)),
    }),
  };
}

/** A work's evidence is what ties it to these works, the strongest first, and then its likeness to the query. */
function describer(
  inquiry: Inquiry,
  keys: number[],
  likenessOf: (inquiry: Inquiry, columns: number[]) => Evidence[][],
): Advice["describeWorks"] {
  const ties = new Ties(inquiry, keys);
  return (columns) =>
    likenessOf(inquiry, columns).map((likeness, rank) => {
      if (keys.length === 0) return { evidence: likeness };
      const { key } = inquiry.offer.works[columns[rank]!]!;
      return {
        evidence: [
          ...ties.citations([key]),
          ...ties.coCitation(key),
          ...ties.sharedAuthors(key),
          ...likeness,
        ],
      };
    });
}

/** The keys of the works that a reader has used, oldest first. */
export async function historyOf({ history = [], reader }: Query, site: Site): Promise<number[] | ReasonCode> {
  const { gate } = site;
  const stored = reader ? await storedHistory(reader, site) : [];
  const works = [
    ...stored.map((key) => gate.show(gate.copies.standingKey(key))),
    ...history.map((work) => gate.find(work)),
  ];
  const keys = distinct(works.map((work) => work?.key));
  return keys.length > 0 ? keys : "no-history";
}

async function storedHistory(token: string, { store, settings }: Site): Promise<number[]> {
  if (!settings["events.enabled"])
    throw new QueryError('"reader" cannot be used while reader events are off; give "history" instead.');
  const { userOfToken } = await import("../../readers/tokens.js");
  return readerHistory(store, settings, await userOfToken(settings, token));
}
