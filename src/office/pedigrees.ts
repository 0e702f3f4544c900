import { append, keyedBy, oncePer } from "../collections.js";
import type { WorkSummary } from "../corpus/catalogue.js";
import { levelOf } from "../corpus/degrees.js";
import { genealogyOf, type Descent, type Genealogy, type Thesis } from "../corpus/genealogy.js";
import type { Entity } from "../corpus/identity/entity.js";
import type { Gate } from "../policy/gate.js";
import { latestFirst } from "./details.js";
import { rosterOf } from "./current-roster.js";
import { mayBeOffered } from "./roster.js";

/** Someone in a person's tree. */
export interface Relative {
  person: Entity;
  /** What ties them to the one before them: a descent for each degree. */
  descents: Descent[];
  relatives: Relative[];
  /** They have relatives that are left out here, for want of room or because they appear elsewhere in the tree. */
  hasMore: boolean;
}

/** The key of the thesis behind an imported link. No work has it. */
const ELSEWHERE = 0;
const MOST_RELATIVES = { advisors: 60, students: 600 };
const MOST_GENERATIONS = 8;

/** The genealogy as it may be shown today: from the theses that the gate admits, and the lineage imported. */
export class Pedigrees {
  private graph?: Genealogy;
  private readonly theses: Thesis[] = [];
  private readonly supervised = new Map<number, WorkSummary[]>();

  constructor(private readonly gate: Gate) {
    const { catalogue } = gate;
    for (const links of catalogue.links.values()) {
      const work = links.advisors.length > 0 ? gate.show(links.work) : undefined;
      if (!work) continue;
      this.theses.push({ key: work.key, year: work.year, degree: work.degree, links });
      for (const advisor of links.advisors) append(this.supervised, advisor, work);
    }
    const now = (id: number): number => catalogue.entity(id)?.id ?? id;
    for (const { student, advisor, degree, year } of catalogue.office.lineage) {
      const links = { authors: [now(student)], advisors: [now(advisor)] };
      this.theses.push({ key: ELSEWHERE, year: year ?? undefined, degree: degree || undefined, links });
      if (!this.supervised.has(now(advisor))) this.supervised.set(now(advisor), []);
    }
  }

  /** Only a tree needs it, and looking up a name should not wait for it. */
  private get genealogy(): Genealogy {
    return (this.graph ??= genealogyOf(this.theses));
  }

  /** Latest first. */
  thesesSupervisedBy({ id }: Entity): WorkSummary[] {
    return latestFirst(this.supervised.get(id) ?? []);
  }

  /** Supervisors have one. Those who were only students do not. */
  readonly hasProfile = ({ id }: Entity): boolean => {
    const entry = rosterOf(this.gate).entries.get(id);
    return this.supervised.has(id) || (!!entry && mayBeOffered(entry));
  };

  /** Nearest generations first, so that a cut falls on the most distant. Whoever may not be shown ends a branch. */
  treeOf(person: Entity, direction: "advisors" | "students"): Relative {
    const root: Relative = { person, descents: [], relatives: [], hasMore: false };
    const seen = new Set([person.id]);
    let room = MOST_RELATIVES[direction];
    let generation = [root];
    for (let depth = 0; generation.length > 0; depth++) {
      for (const relative of generation) {
        const next = this.nextOf(relative.person, direction);
        const isRepeat = depth > 0 && seen.has(relative.person.id);
        seen.add(relative.person.id);
        const shown = isRepeat || depth === MOST_GENERATIONS ? 0 : Math.min(room, next.length);
        relative.relatives = next.slice(next.length - shown);
        relative.hasMore = shown < next.length;
        room -= shown;
      }
      generation = generation.flatMap(({ relatives }) => relatives);
    }
    return root;
  }

  private nextOf({ id }: Entity, direction: "advisors" | "students"): Relative[] {
    const byPerson =
      direction === "advisors"
        ? keyedBy(this.genealogy.advisorsOf(id), ({ advisor }) => advisor)
        : keyedBy(this.genealogy.studentsOf(id), ({ student }) => student);
    return [...byPerson].flatMap(([other, descents]) => {
      const person = this.gate.entity(other);
      return person ? { person, descents: withoutEchoes(descents), relatives: [], hasMore: false } : [];
    });
  }
}

export const pedigreesOf = oncePer((gate: Gate) => new Pedigrees(gate));

/** An imported link adds nothing to a thesis that is here. */
function withoutEchoes(descents: Descent[]): Descent[] {
  const isEcho = ({ degree }: Descent): boolean =>
    descents.some(
      (other) => other.thesis !== ELSEWHERE && (!degree || levelOf(degree) === levelOf(other.degree)),
    );
  return descents.filter((descent) => descent.thesis !== ELSEWHERE || !isEcho(descent));
}
