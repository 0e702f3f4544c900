import type { Request, Response, Router } from "express";
import type { Site } from "../../../../answers/serving/site.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { count } from "../../../../common/words.js";
import { LEVELS } from "../../../../corpus/degrees.js";
import { appearancesOf } from "../../../../corpus/identity/directory.js";
import { publicId, type EntityRecord } from "../../../../corpus/identity/entity.js";
import { rosterOf } from "../../../../office/current-roster.js";
import { dossierOf, doubtsAbout, namedLinks } from "../../../../office/dossier.js";
import * as edits from "../../../../office/edits.js";
import { pedigreesOf } from "../../../../office/pedigrees.js";
import { factsOfRow, ROSTER_FORMAT, rowOfEntry, type RosterColumn } from "../../../../office/roster-rows.js";
import type { RosterFacts } from "../../../../office/roster.js";
import { RowProblem } from "../../../../sources/files/entry.js";
import type { Row } from "../../../../sources/files/rows.js";
import type { LineageLink } from "../../../../store/office.js";
import { MESSAGES } from "../../../../translations/messages.js";
import { field, fields } from "../../forms.js";
import { startJob } from "../../jobs.js";
import { redirectTo } from "../../render.js";
import { done, record, show } from "../../visit.js";
import { STATUS_LABELS } from "./roster.js";

const WORKS_SHOWN = 5;

/** One person's page, and the forms on it. */
export function personRoutes(router: Router, site: Site): void {
  const { store } = site;
  const personOf = (request: Request): Promise<EntityRecord> =>
    edits.findPerson(store, String(request.params.id));

  /** `change` says what it did, in words that follow the person's name. */
  const form = (path: string, change: (person: EntityRecord, request: Request) => Promise<string>): void => {
    router.post(`/:id/${path}`, async (request, response) => {
      const person = await personOf(request);
      const outcome = await change(person, request);
      await done(response, `${person.name} (${publicId(person)}) ${outcome}.`, `/people/${publicId(person)}`);
    });
  };

  router.get("/:id", async (request, response) => showPerson(response, await personOf(request), site));

  router.get("/:id/export", async (request, response) => {
    const person = await personOf(request);
    const dossier = await dossierOf(store, person);
    await record(response, `Exported all that is held about ${person.name} (${publicId(person)}).`);
    response.attachment(`${publicId(person)}.json`).send(dossier);
  });

  router.post("/:id/roster", async (request, response) => {
    const person = await personOf(request);
    const row = Object.fromEntries(
      Object.keys(ROSTER_FORMAT.columns).map((name) => [name, fields(request, name).join("; ")]),
    );
    let facts: RosterFacts;
    try {
      facts = factsOfRow(row);
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      await showPerson(response.status(400), person, site, {
        row,
        problem: `The entry was not saved: ${error.message}.`,
      });
      return;
    }
    await edits.changeRoster(store, (transaction) =>
      edits.updateRoster(transaction, [{ ...facts, person: person.id }]),
    );
    if (facts.status === "opted-out") await edits.optOut(store, person.id);
    await done(
      response,
      `Saved the roster entry of ${person.name} (${publicId(person)}).`,
      `/people/${publicId(person)}`,
    );
  });

  form("unlist", ({ id }) => edits.removeFromRoster(store, id).then(() => "is off the roster"));
  form("opt-out", ({ id }) => edits.optOut(store, id).then(() => "has opted out"));
  form("opt-in", ({ id }) => edits.optIn(store, id).then(() => "may be shown"));
  form("hide", async (person, request) => {
    const spellings = fields(request, "spelling");
    await edits.hideNames(store, person, spellings);
    return `has ${count(spellings.length, "hidden spelling")}`;
  });
  form("unlink", async ({ id }, request) => {
    const { lineage } = await edits.recordsAbout(store, id);
    await edits.removeLineage(
      store,
      lineage.filter((link) => keyOf(link) === field(request, "link")),
    );
    return "has one imported link fewer";
  });

  router.post("/:id/erase", async (request, response) => {
    const person = await personOf(request);
    if (field(request, "confirmation") !== publicId(person))
      throw new ScholarmatchError(`Nothing was erased; type ${publicId(person)} to confirm it.`);
    // The job may have to wait for a harvest, and the person should not.
    await edits.optOut(store, person.id);
    await site.refresh();
    const job = await startJob(response, "erase", { person: person.id });
    await record(response, `Asked for the erasure of ${publicId(person)}.`);
    redirectTo(response, `/jobs/${job}`);
  });
}

/** With `refused`, the roster's form holds what was typed. */
async function showPerson(
  response: Response,
  person: EntityRecord,
  { store, gate }: Site,
  refused?: { row: Row<RosterColumn>; problem: string },
): Promise<void> {
  const { optOuts, hiddenNames, lineage } = await edits.recordsAbout(store, person.id);
  const entry = rosterOf(gate).entries.get(person.id);
  const row = refused?.row ?? (entry ? rowOfEntry(entry) : { name: person.name });
  const shown = gate.entity(person.id);
  const latest = await appearancesOf(store, { ...person, works: person.works.slice(-WORKS_SHOWN).reverse() });
  await show(response, "person", {
    title: person.name,
    problem: refused?.problem,
    person: { ...person, id: publicId(person) },
    works: latest.map(({ work }) => work),
    hasProfile: shown && pedigreesOf(gate).hasProfile(shown),
    doubts: await doubtsAbout(store, person),
    optOut: optOuts[0],
    isWithheld: !shown && optOuts.length === 0,
    isListed: entry !== undefined,
    isComplete: rosterOf(gate).isComplete,
    row,
    statuses: STATUS_LABELS,
    degrees: LEVELS.map((value) => ({
      value,
      label: MESSAGES.en[`supervisors.level.${value}`],
      isChosen: row.degrees?.includes(value),
    })),
    spellings: person.aliases.map((spelling) => ({
      spelling,
      isHidden: hiddenNames.some((hidden) => hidden.spelling === spelling),
    })),
    lineage: (await namedLinks(store, lineage)).map((link) => ({ ...link, key: keyOf(link) })),
  });
}

function keyOf({ student, advisor, degree }: LineageLink): string {
  return `${student} ${advisor} ${degree}`.trim();
}
