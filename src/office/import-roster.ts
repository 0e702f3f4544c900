import { isDeepStrictEqual } from "node:util";
import { keyedBy } from "../common/collections.js";
import { count, oneOf } from "../common/words.js";
import { publicId } from "../corpus/identity/entity.js";
import { parseName } from "../corpus/identity/people/name.js";
import { quoted } from "../sources/files/entry.js";
import type { Imported, ImportOptions } from "../sources/files/importer.js";
import type { Input } from "../sources/files/input.js";
import { RowReader } from "../sources/files/rows.js";
import { readDoubts } from "../store/identity/entities.js";
import type { Store } from "../store/store.js";
import { changeRoster, currentRecords, updateRoster } from "./edits.js";
import { keysIn, PersonFinder, type Person } from "./names.js";
import { factsOfRow, ROSTER_FORMAT } from "./roster-rows.js";
import type { RosterEntry, RosterFacts } from "./roster.js";

/** Adds to the roster and updates it. Those whom the files do not list stay as they were. */
export async function importRoster(
  store: Store,
  files: (string | Input)[],
  options: ImportOptions,
): Promise<Imported> {
  const reader = new RowReader(ROSTER_FORMAT, options);
  const rows = await reader.readAll(files, (row, origin) => ({
    facts: factsOfRow(row),
    keys: keysIn(row.id, row.orcid),
    ...origin,
  }));

  const finder = await PersonFinder.open(store);
  const { roster, optOuts, now } = await currentRecords(store);
  const doubts = await readDoubts(store);
  const listedAs = keyedBy(roster, ({ name }) => parseName(name).form);
  const askedOut = new Set(
    optOuts.flatMap(({ person, origin }) => (origin === "request" ? now(person) : [])),
  );
  const taken = new Map<Person, { facts: RosterFacts; place: string }>();
  let leftOut = 0;
  for (const { facts, keys, place, report } of rows) {
    // Whoever the office has listed under this very name is meant again, even after a match made by hand.
    const [listed, namesake] = (listedAs.get(parseName(facts.name).form) ?? []).filter((entry) =>
      fits(entry, facts, keys),
    );
    const { person, remark } =
      listed && !namesake ? finder.withId(now(listed.person)) : await finder.find({ ...facts, keys });
    if (remark) report.warn(`${place}: ${remark}`);
    const others = doubts.get(person?.id ?? 0)?.map((id) => publicId({ kind: "person", id }));
    if (others)
      report.warn(`${place}: ${quoted(facts.name)} may also be ${oneOf(others)}; if so, merge them`);
    const first = person && taken.get(person);
    if (!person) leftOut++;
    else if (!first) taken.set(person, { facts, place });
    else if (!isDeepStrictEqual({ ...first.facts, name: facts.name }, facts))
      report.reject(
        place,
        `${quoted(facts.name)} is also on ${first.place}, with other details; keep one row`,
      );
    if (askedOut.has(person?.id ?? 0) && facts.status !== "opted-out")
      report.warn(
        `${place}: ${quoted(facts.name)} has opted out, and stays hidden until that is lifted by hand`,
      );
  }
  reader.reports.throwIfFailed();

  const { added, updated, unchanged } = await changeRoster(store, async (transaction) => {
    await finder.declareNewcomers(transaction, [...taken.keys()]);
    return updateRoster(
      transaction,
      [...taken].map(([{ id }, { facts }]) => ({ ...facts, person: id! })),
    );
  });
  const absent = new Set(roster.map(({ person }) => now(person))).size - updated - unchanged;
  const parts = [
    `${count(added, "person", "people")} added to the roster, ${updated} updated, ${unchanged} unchanged`,
    ...(leftOut + reader.reports.rejected > 0
      ? [`${count(leftOut + reader.reports.rejected, "row")} left out`]
      : []),
    ...(absent > 0 ? [`${absent} not in the file kept as before`] : []),
  ];
  return { summary: `${parts.join("; ")}.`, messages: reader.reports.messages() };
}

function fits(entry: RosterEntry, { department }: RosterFacts, keys: string[]): boolean {
  if (keys.length > 0) return keys.includes(publicId({ kind: "person", id: entry.person }));
  return !department || !entry.department || department === entry.department;
}
