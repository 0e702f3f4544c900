import { publicId, type EntityRecord } from "../corpus/identity/entity.js";
import { WORK_FIELD_NAMES } from "../corpus/work.js";
import { Wishes } from "../policy/wishes.js";
import { csvRows, csvText } from "../sources/files/tables/write-csv.js";
import { inWorkFormat } from "../sources/files/works/format.js";
import { readEntityRecords } from "../store/identity/entities.js";
import { readOfficeRecords } from "../store/office.js";
import { batchesOf, type Store } from "../store/store.js";
import { readWorks } from "../store/works.js";
import { exportedFacts, FACT_NAMES } from "../venues/fact-cells.js";
import { readListings } from "../venues/listings.js";

export type ExportKind = "works" | "people" | "venues";

const ENTITY_COLUMNS = ["id", "name", "aliases", "identifiers", "works"];
const COLUMNS = {
  works: WORK_FIELD_NAMES,
  people: ENTITY_COLUMNS,
  venues: [...ENTITY_COLUMNS, ...FACT_NAMES],
};

/** The text of an export, a piece at a time. People and venues are as identity last settled them. */
export async function* exportText(
  store: Store,
  kind: ExportKind,
  format: "jsonl" | "csv",
): AsyncGenerator<string> {
  const columns = COLUMNS[kind];
  if (format === "csv") yield csvText(columns, []);
  for await (const page of pagesOf(store, kind)) {
    if (format === "csv") yield csvRows(columns, page);
    else yield page.map((record) => `${JSON.stringify(record)}\n`).join("");
  }
}

async function* pagesOf(store: Store, kind: ExportKind): AsyncGenerator<Record<string, unknown>[]> {
  if (kind === "works")
    for await (const page of readWorks(store, WORK_FIELD_NAMES)) yield page.map(inWorkFormat);
  else yield* batchesOf(await (kind === "people" ? peopleRecords(store) : venueRecords(store)));
}

async function peopleRecords(store: Store): Promise<Record<string, unknown>[]> {
  const people = await readEntityRecords(store, undefined, "person");
  const byId = new Map(people.map((person) => [person.id, person]));
  const wishes = new Wishes(await readOfficeRecords(store), (id) => byId.get(byId.get(id)?.mergedInto ?? id));
  return people.flatMap((person) => {
    const shown = person.workCount > 0 && wishes.applyTo(person);
    return shown ? [recordOf({ ...person, name: shown.name, aliases: shown.aliases })] : [];
  });
}

async function venueRecords(store: Store): Promise<Record<string, unknown>[]> {
  const listings = await readListings(store);
  const venues = await readEntityRecords(
    store,
    ({ id, workCount }) => workCount > 0 || listings.has(id),
    "venue",
  );
  return venues.map((venue) => ({ ...recordOf(venue), ...exportedFacts(listings.get(venue.id)?.facts) }));
}

function recordOf(entity: EntityRecord): Record<string, unknown> {
  const { name, aliases, identifiers, workCount } = entity;
  return { id: publicId(entity), name, aliases, identifiers, works: workCount };
}
