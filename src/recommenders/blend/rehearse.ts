import { foldsOf } from "../../corpus/folds.js";
import type { CorpusView } from "../../corpus/view.js";
import type { Task } from "../contract.js";
import type { Question } from "../question.js";
import { answerable, placesAmong, pose, rankerOf } from "../trials.js";
import type { Member } from "./members.js";
import { Panel, type Hearing } from "./panel.js";

/** With fewer terms than this, a query is a title or a few keywords. */
const BRIEF_TERMS = 20;

/** A case put to members that had not seen it. */
export interface Rehearsal extends Hearing {
  isBrief: boolean;
  /** The right answers, by their place in the shortlist. One that no member put forward is not slipped in. */
  right: number[];
}

export function isBrief({ given, vector }: Question): boolean {
  return given.text !== undefined && vector.indices.length < BRIEF_TERMS;
}

/** Goes back year by year until there are enough cases. A long text is asked a second time, by its title alone. */
export async function rehearse(
  view: CorpusView,
  members: Member[],
  casesOf: Task["cases"],
  enough: number,
): Promise<Rehearsal[]> {
  const rehearsals: Rehearsal[] = [];
  let asked = 0;
  for (const build of foldsOf(view)) {
    const fold = build();
    const cases = casesOf(fold);
    if (cases.length === 0 || fold.past.vectors.width === 0) break;
    const rankers = [];
    for (const { method } of members)
      rankers.push(method.obstacle?.(fold.past) ? undefined : await rankerOf(method, fold.past));
    const panel = new Panel(members, rankers);

    for (const each of answerable(cases, panel.candidates, enough - asked)) {
      asked++;
      const right = placesAmong(panel.candidates, each.right);
      for (const briefly of [false, true]) {
        const question = await pose(each, fold.past, briefly);
        const hearing = await panel.hear(question, placesAmong(panel.candidates, each.familiar));
        const found = right.map((candidate) => hearing.shortlist.indexOf(candidate)).filter((at) => at >= 0);
        rehearsals.push({ ...hearing, isBrief: isBrief(question), right: found });
        if (!question.given.text || isBrief(question)) break;
      }
    }
    await panel.close();
    // Another fold means training every member again, which a few more cases do not repay.
    if (asked >= enough * 0.7) break;
  }
  return rehearsals;
}
