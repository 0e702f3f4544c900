import { distinct, indexBy, keyedBy, oncePer } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { levelOf } from "../corpus/degrees.js";
import { genealogyOf, type Descent, type Genealogy, type Thesis } from "../corpus/genealogy.js";
import type { Entity } from "../corpus/identity/entity.js";
import type { Gate } from "../policy/gate.js";
import { rosterOf } from "./current-roster.js";
import { latestFirst } from "./details.js";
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
/** More than a tree has room for, since some of the links that lead to them will be dropped. */
const MOST_VISITED = 3 * MOST_RELATIVES.students;

/** The genealogy as it may be shown today: from the theses that the gate admits, and the lineage imported. */
class Pedigrees {
  private readonly imported: Map<number, Thesis[]>;

  constructor(private readonly gate: Gate) {
    const { catalogue } = gate;
    const now = (id: number): number => catalogue.entity(id)?.id ?? id;
    const theses = catalogue.office.lineage.map(({ student, advisor, degree, year }) => {
      const links = { authors: [now(student)], advisors: [now(advisor)] };
      return { key: ELSEWHERE, year: year ?? undefined, degree: degree || undefined, links };
    });
    this.imported = indexBy(theses, ({ links }) => [...links.authors, ...links.advisors]);
  }

  /** Latest first. */
  thesesSupervisedBy({ id }: Entity): WorkSummary[] {
    const supervised = this.gate.catalogue.lookups.byAdvisor.find(id);
    return latestFirst(supervised.flatMap(({ work }) => this.gate.show(work) ?? []));
  }

  /** Supervisors have one. Those who were only students do not. */
  readonly hasProfile = ({ id }: Entity): boolean => {
    const entry = rosterOf(this.gate).entries.get(id);
    return (
      (!!entry && mayBeOffered(entry)) ||
      this.gate.catalogue.lookups.byAdvisor.idsUnder(id).some((key) => this.gate.show(key)) ||
      !!this.imported.get(id)?.some(({ links }) => links.advisors.includes(id))
    );
  };

  /** Nearest generations first, so that a cut falls on the most distant. Whoever may not be shown ends a branch. */
  treeOf(person: Entity, direction: "advisors" | "students"): Relative {
    const root: Relative = { person, descents: [], relatives: [], hasMore: false };
    const genealogy = genealogyOf(this.thesesAround(person));
    const seen = new Set([person.id]);
    let room = MOST_RELATIVES[direction];
    let generation = [root];
    for (let depth = 0; generation.length > 0; depth++) {
      for (const relative of generation) {
        const next = this.nextOf(relative.person, direction, genealogy);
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

  /** Those of everyone whom a tree could reach. The genealogy of a whole country would take seconds. */
  private thesesAround({ id }: Entity): Thesis[] {
    const found = new Map<unknown, Thesis>();
    for (const [own, next] of [
      ["authors", "advisors"],
      ["advisors", "authors"],
    ] as const) {
      const reached = new Set<number>();
      let generation = [id];
      for (let depth = 0; depth <= MOST_GENERATIONS && reached.size < MOST_VISITED; depth++) {
        const onward = generation.flatMap((person) => {
          reached.add(person);
          const theses = this.thesesOf(person);
          for (const thesis of theses) found.set(thesis.links, thesis);
          return theses.flatMap(({ links }) => (links[own].includes(person) ? links[next] : []));
        });
        generation = distinct(onward).filter((person) => !reached.has(person));
      }
    }
    return [...found.values()];
  }

  /** Written or supervised. */
  private thesesOf(person: number): Thesis[] {
    const { byAuthor, byAdvisor } = this.gate.catalogue.lookups;
    const here = [...byAuthor.find(person), ...byAdvisor.find(person)].flatMap((links) => {
      const work = links.advisors.length > 0 ? this.gate.show(links.work) : undefined;
      return work ? { key: work.key, year: work.year, degree: work.degree, links } : [];
    });
    return [...here, ...(this.imported.get(person) ?? [])];
  }

  private nextOf({ id }: Entity, direction: "advisors" | "students", genealogy: Genealogy): Relative[] {
    const byPerson =
      direction === "advisors"
        ? keyedBy(genealogy.advisorsOf(id), ({ advisor }) => advisor)
        : keyedBy(genealogy.studentsOf(id), ({ student }) => student);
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
