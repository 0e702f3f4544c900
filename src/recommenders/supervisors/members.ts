// See models/supervisors.md.
import definition from "../../../models/supervisors.json" with { type: "json" };
import { oncePer, positionsOf } from "../../common/collections.js";
import { advisorsOf, type Named } from "../../corpus/links.js";
import type { CorpusView } from "../../corpus/view.js";
import { incidenceOf, multiply, perRowSum, rowOf, transpose } from "../../math/sparse.js";
import type { Members } from "../blend/members.js";
import type { Method } from "../contract.js";
import { closestFew, profile } from "../meaning/signals.js";
import { membershipOf, type MembershipOf, type Recency } from "../membership.js";
import { acrossLanguages } from "../signals/across-languages.js";
import { centroid } from "../signals/centroid.js";
import { neighbours, votersOf } from "../signals/neighbours.js";
import { prior } from "../signals/prior.js";
import { size } from "../signals/size.js";
import { spread } from "../signals/spread.js";
import { wording } from "../signals/wording.js";

const { recency, vote, typicalWorks } = definition.methods.blend;

/** Whoever has supervised, or is on the roster: a statement names its person as an advisor. */
const supervisorsIn = oncePer(
  ({ works }: CorpusView) => new Set(works.flatMap(({ links }) => links.advisors)),
);

function inRole(named: Named, weights: Recency): MembershipOf {
  return oncePer((view: CorpusView) =>
    membershipOf(view, (links) => named(links).filter((id) => supervisorsIn(view).has(id)), weights),
  );
}

export const supervised = inRole(advisorsOf, recency.topics);
const latelySupervised = inRole(advisorsOf, recency.wording);
const active = inRole(advisorsOf, recency.activity);
const examined = inRole(({ advisors, committee }) => [...advisors, ...committee], recency.topics);
const involved = inRole(
  ({ advisors, committee, authors }) => [...advisors, ...committee, ...authors],
  recency.topics,
);

const departmentsIn = oncePer(({ works }: CorpusView) =>
  positionsOf(new Set(works.flatMap(({ department }) => department?.toLowerCase() ?? []))),
);

/** The closest theses vote for departments, and each person gets the vote by their share of work there. */
const department = spread({
  obstacle: (view) => (departmentsIn(view).size > 1 ? undefined : "the works name no departments"),
  seed: votersOf(vote),
  route(view) {
    const places = departmentsIn(view);
    const named = view.works.map(({ department: name }) => (name ? [places.get(name.toLowerCase())!] : []));
    const toDepartment = incidenceOf(named, places.size);
    const { candidates, members, works } = supervised(view);
    return {
      candidates,
      works,
      steps: [toDepartment, transpose(perRowSum(multiply(members, toDepartment)))],
    };
  },
});

/** Those who sit on committees with the advisors of the closest theses. */
const colleagues = spread({
  seed: votersOf(vote),
  route(view) {
    const { candidates, members, works } = examined(view);
    const toPeople = transpose(members);
    return { candidates, works, steps: [toPeople, perRowSum(multiply(members, toPeople))] };
  },
});

/** How lately each person's first, or latest, thesis was. */
function recencyOf(choose: (a: number, b: number) => number, membership: MembershipOf): Method {
  return prior((view) => {
    const { candidates, members, works } = membership(view);
    return {
      candidates,
      works,
      scores: Float32Array.from(candidates, (_, at) =>
        rowOf(members, at).values.reduce((a, b) => choose(a, b)),
      ),
    };
  });
}

export const MEMBERS: Members = {
  centroid: { method: centroid(supervised), reads: "text", weight: 1.5 },
  expertise: { method: centroid(involved), reads: "text", weight: 1 },
  wording: { method: wording(latelySupervised, typicalWorks), reads: "text", weight: 0.3 },
  neighbours: { method: neighbours(supervised, vote), reads: "text", weight: 0.2 },
  "across-languages": { method: acrossLanguages(involved), reads: "text", weight: 1.5 },
  department: { method: department, reads: "text", weight: 0.1 },
  colleagues: { method: colleagues, reads: "text", weight: 0.1 },
  meaning: { method: profile(supervised), reads: "meaning", weight: 1 },
  "expertise-by-meaning": { method: profile(involved), reads: "meaning", weight: 0.5 },
  "closest-theses": { method: closestFew(supervised), reads: "meaning", weight: 0.3 },
  activity: { method: size(active), weight: 0.3 },
  experience: { method: size(supervised), weight: 0 },
  "first-thesis": { method: recencyOf(Math.min, latelySupervised), weight: 0 },
  "latest-thesis": { method: recencyOf(Math.max, active), weight: 0.1 },
};
