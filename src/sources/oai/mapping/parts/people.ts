import { keyedBy } from "../../../../common/collections.js";
import { remembering } from "../../../../common/remembering.js";
import type { Work } from "../../../../corpus/work.js";
import { researcherIdOf } from "../../../clean/identifiers.js";
import { cleanName, isPersonalName, namesInList } from "../../../clean/names.js";
import type { Field } from "../../formats/field.js";
import type { Platform } from "../../record.js";
import { valuesOf, type MappedFields } from "../mapping.js";

type People = Pick<Work, "authors" | "authorIds" | "advisors" | "advisorIds" | "committee">;

/** dc.contributor.advisor1Lattes, dc.creator.ID and renati.advisor.orcid hold the ids of the people in another field. */
const COMPANION = /^(.+?)\.?(?:lattes|orcid|id)$/;

const baseOf = remembering((fieldName) => COMPANION.exec(fieldName)?.[1] ?? "");

/** DSpace's keys for a relationship, or for a person still to be created, stand for nobody. */
const NO_KEY = /^(?:virtual::|will be |-1$)/;

export function peopleOf(mapped: MappedFields, mayBeThesis: boolean, platform: Platform): People {
  const unlabelled = (target: "advisorThenCommittee" | "thesisAdvisors"): Field[] =>
    mayBeThesis ? personsAmong(mapped(target)) : [];
  const [first, ...others] = unlabelled("advisorThenCommittee");
  const authors =
    platform === "ojs" ? ojsAuthors(mapped("authors")) : withoutEchoes(named(mapped("authors")));
  const advisors = onePerName([
    ...named(mapped("advisors")),
    ...unlabelled("thesisAdvisors"),
    ...(first ? [first] : []),
  ]);
  return {
    authors: valuesOf(authors),
    authorIds: authors.map(keyOf),
    advisors: valuesOf(advisors),
    advisorIds: advisors.map(keyOf),
    committee: valuesOf([...named(mapped("committee")), ...others]),
  };
}

/** Unlabelled contributors include departments, funders and identifiers. */
function personsAmong(fields: Field[]): Field[] {
  return named(fields).filter((field) => isPersonalName(cleanName(field.value)));
}

/** Gives each name the ORCID or Lattes id of its companion field, if the two fields pair off one to one. */
export function withCompanionIds(fields: Field[]): Field[] {
  if (!fields.some((field) => baseOf(field.name))) return fields;
  const byName = keyedBy(fields, (field) => field.name);
  const ids = new Map<Field, string>();
  for (const [name, companions] of byName) {
    const base = baseOf(name);
    const role = base.slice(base.lastIndexOf(".") + 1);
    const people =
      byName.get(base) ??
      byName.get(`dc.contributor.${role}`) ??
      (role === "author" ? byName.get("dc.creator") : undefined);
    if (people?.length !== companions.length) continue;
    companions.forEach(({ value }, at) => {
      const id = researcherIdOf(
        name.endsWith("lattes") ? value.trim().replace(/^(?=\d{16}$)/, "lattes:") : value,
      );
      // Lattes ids are the more often filled in, so they win: a person should have the same key on every work.
      if (id && (name.endsWith("lattes") || !ids.has(people[at]!))) ids.set(people[at]!, id);
    });
  }
  return fields.map((field) => (ids.has(field) ? { ...field, authority: ids.get(field) } : field));
}

function keyOf({ authority = "", value }: Field): string {
  return researcherIdOf(authority) ?? researcherIdOf(value) ?? (NO_KEY.test(authority) ? "" : authority);
}

function named(fields: Field[]): Field[] {
  const people: Field[] = [];
  for (const field of fields) {
    if (!/\p{L}/u.test(field.value) || /^https?:/.test(field.value)) continue;
    const names = field.value.includes(";") ? namesInList(field.value) : [];
    if (names.length > 1) for (const value of names) people.push({ name: field.name, value });
    else people.push(field);
  }
  return people;
}

function onePerName(fields: Field[]): Field[] {
  if (fields.length < 2) return fields;
  const byName = keyedBy(fields, (field) => cleanName(field.value));
  return Array.from(byName.values(), (same) => same.find((field) => field.authority) ?? same[0]!);
}

/** Some feeds list the authors in two fields. Within one field, a repeated name may be a namesake. */
function withoutEchoes(authors: Field[]): Field[] {
  if (authors.every(({ name }) => name === authors[0]!.name)) return authors;
  const firstField = new Map(authors.toReversed().map(({ value, name }) => [value, name]));
  return authors.filter(({ value, name }) => firstField.get(value) === name);
}

/**
 * OJS lists an author once for each language in which the name was entered, and one language has them all.
 * What follows a semicolon is an affiliation, however much it looks like a name.
 */
function ojsAuthors(authors: Field[]): Field[] {
  const byLanguage = [...keyedBy(authors, (author) => author.language ?? "").values()];
  const fullest = byLanguage.reduce((best, group) => (group.length > best.length ? group : best), []);
  return fullest.map((author) => ({ ...author, value: author.value.split(";")[0]! }));
}
