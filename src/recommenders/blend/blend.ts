// A softmax over the candidates that its members put forward, fitted on the site's latest years. See models/blend.md.
import { probabilitiesOf } from "../../math/conditional-logit.js";
import type { Method, Parts, Ranker, Task } from "../contract.js";
import { partsUnder, prefixed } from "../parts.js";
import { trainOnce } from "../trials.js";
import { featuresOf, leaning } from "./features.js";
import type { Members } from "./members.js";
import { Panel, unionOf } from "./panel.js";
import { isBrief, rehearse } from "./rehearse.js";
import { assess, learnWeights, weightsFor, type Learned } from "./weights.js";

const ENOUGH_CASES = 1500;

/** The members are named in the saved model, so that one added later does not shift the others' weights. */
type Saved = Parts & { blend: Learned & { names: string[] } };

/** Its scores are probabilities: of being the right one, among the candidates that are not barred. */
export function blend(all: Members, cases: Task["cases"]): Method<Saved> {
  return {
    async train(view) {
      const names = Object.keys(all).filter((name) => !all[name]!.method.obstacle?.(view));
      const members = names.map((name) => all[name]!);
      const rehearsals = await rehearse(view, members, cases, ENOUGH_CASES);
      const learned = learnWeights(rehearsals, members);
      const assessment = assess(rehearsals, members, learned, names[0]!);

      const parts: Saved = { blend: { names, ...learned } };
      const trained = [];
      for (const name of names) {
        const member = await trainOnce(all[name]!.method, view);
        Object.assign(parts, prefixed(`${name}.`, { ...member.parts, candidates: member.candidates }));
        trained.push(member);
      }
      const candidates = unionOf(trained.map((member) => member.candidates));
      return { candidates, works: trained[0]!.works, parts, assessment };
    },

    async load(parts) {
      const { names, scales, weightings } = parts.blend;
      const members = names.map((name) => all[name]!);
      const rankers = new Map<string, Ranker>();
      for (const name of names) {
        const { candidates, ...own } = partsUnder(`${name}.`, parts);
        rankers.set(name, { candidates: candidates as Int32Array, model: await all[name]!.method.load(own) });
      }
      const panel = new Panel(members, [...rankers.values()]);
      return {
        members: rankers,
        close: () => panel.close(),
        async score(question, barred) {
          const hearing = await panel.hear(question, barred);
          // Priors alone answer a query that gives nothing, but not one that no member could make sense of.
          if (hearing.inputs.length === 0 && question.given.text) return undefined;
          const shape = {
            inputs: hearing.inputs.filter((input) => input !== "text" || !question.isForeign),
            isBrief: isBrief(question),
          };
          const { inputs, weights } = weightsFor(shape, members, weightings);
          const { options, features } = featuresOf(hearing, members, inputs, scales);
          if (options.length === 0) return undefined;
          const leant = leaning(weights, members, inputs, question.given.breadth);
          return {
            indices: new Int32Array(options.map((option) => hearing.shortlist[option]!)),
            values: new Float32Array(probabilitiesOf(features, leant)),
            width: panel.candidates.length,
          };
        },
      };
    },
  };
}
