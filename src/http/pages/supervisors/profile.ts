import { referenceTo } from "../../../answers/results.js";
import type { Service } from "../../../answers/serving/service.js";
import { levelOf } from "../../../corpus/degrees.js";
import type { Descent } from "../../../corpus/genealogy.js";
import { publicId, type Entity } from "../../../corpus/identity/entity.js";
import { detailsOf } from "../../../office/details.js";
import { pedigreesOf, type Relative } from "../../../office/pedigrees.js";
import { topicsOf } from "../../../office/topics.js";
import type { Gate } from "../../../policy/gate.js";
import type { Wording } from "../language.js";
import { cardOf } from "./cards.js";

const THESES = { atFirst: 8, atMost: 200 };

/** All that the view `supervisors/profile` shows. */
export async function profileOf(
  person: Entity,
  { site, models }: Service,
  wording: Wording,
): Promise<object> {
  const { gate, settings, store } = site;
  const pedigrees = pedigreesOf(gate);
  const theses = pedigrees.thesesSupervisedBy(person);
  const [topics] = await topicsOf([theses], store, models.inService("supervisors", settings)?.index.text);
  const details = { ...detailsOf(person.id, theses, gate, settings), topics, works: theses.length };
  const listed = theses
    .slice(0, THESES.atMost)
    .map((thesis) => ({ ...referenceTo(thesis), award: awardOf(thesis, wording) }));
  const ancestry = pedigrees.treeOf(person, "advisors");
  const progeny = pedigrees.treeOf(person, "students");
  const branchesOf = ({ relatives }: Relative): object[] =>
    relatives.map((each) => branchOf(each, gate, wording));
  return {
    person: { name: person.name, ...cardOf(details, wording) },
    address: details.contact?.replace(/^mailto:/, ""),
    theses: { latest: listed.slice(0, THESES.atFirst), earlier: listed.slice(THESES.atFirst) },
    genealogy: ancestry.relatives.length + progeny.relatives.length > 0 && {
      advisors: branchesOf(ancestry),
      students: branchesOf(progeny),
      studentCount: progeny.relatives.length,
      descendantCount: sizeOf(progeny) > progeny.relatives.length && sizeOf(progeny),
      isCut: progeny.hasMore,
    },
  };
}

function branchOf(relative: Relative, gate: Gate, wording: Wording): object {
  const { person, descents, relatives, hasMore } = relative;
  const linkOf = (descent: Descent): object => {
    const thesis = gate.show(descent.thesis);
    return { award: awardOf(descent, wording), thesis: thesis && referenceTo(thesis) };
  };
  return {
    name: person.name,
    id: pedigreesOf(gate).hasProfile(person) && publicId(person),
    links: descents.map(linkOf),
    relatives: relatives.map((each) => branchOf(each, gate, wording)),
    hasMore,
  };
}

/** "Doctorate, 2014". A degree of no known level is given as it was written. */
function awardOf({ degree, year }: Pick<Descent, "degree" | "year">, { say }: Wording): string {
  const level = levelOf(degree);
  return [level ? say(`supervisors.level.${level}`) : degree, year].filter(Boolean).join(", ");
}

/** How many different people are below. */
function sizeOf(root: Relative): number {
  const below = ({ relatives }: Relative): number[] =>
    relatives.flatMap((each) => [each.person.id, ...below(each)]);
  return new Set(below(root)).size;
}
