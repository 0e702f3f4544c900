import { compareText, oncePer } from "../../../../common/collections.js";
import { publicId } from "../../../../corpus/identity/entity.js";
import { plain, plainWords } from "../../../../corpus/identity/spelling.js";
import { rosterOf } from "../../../../office/current-roster.js";
import { ROSTER_FORMAT, rowOfEntry } from "../../../../office/roster-rows.js";
import { availabilityOf, mayBeOffered, roleOf, type RosterEntry } from "../../../../office/roster.js";
import type { Gate } from "../../../../policy/gate.js";
import { csvText } from "../../../../sources/files/tables/write-csv.js";
import { pageOf } from "../../../paging.js";
import { field } from "../../forms.js";
import { importUpload } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { record, show } from "../../visit.js";

export const STATUS_LABELS = {
  available: "Available",
  full: "Full",
  leave: "On leave",
  emeritus: "Emeritus",
  left: "Left",
  deceased: "Deceased",
  "opted-out": "Opted out",
};

export const roster: Screen = {
  path: "/roster",
  label: "Roster",
  group: "People",
  forOffice: true,
  uploadMegabytes: 20,
  routes(router, { site }) {
    router.get("/", (request, response) => {
      const { gate } = site;
      const [text, status] = [field(request, "q"), field(request, "status")];
      const all = entriesOf(gate);
      const wanted = plainWords(text);
      const found = all.filter((entry) => {
        const holds = (word: string): boolean =>
          plain(`${entry.name} ${entry.department ?? ""}`).includes(word);
        return (!status || entry.status === status) && wanted.every(holds);
      });
      const page = pageOf(request, found);
      return show(response, "roster", {
        lead: "Who may be offered to students. What it says outranks the harvested records.",
        page: { ...page, items: page.items.map((entry) => lineOf(entry, gate)) },
        listed: all.length,
        available: countAvailable(gate),
        isComplete: rosterOf(gate).isComplete,
        hasContact: site.settings["office.contact"] !== "",
        text,
        status,
        statuses: STATUS_LABELS,
      });
    });

    router.get("/roster.csv", async (_request, response) => {
      const columns = Object.keys(ROSTER_FORMAT.columns).filter((column) => column !== "orcid");
      await record(response, "Downloaded the roster.");
      response.attachment("roster.csv").send(csvText(columns, entriesOf(site.gate).map(rowOfEntry)));
    });

    router.post("/", (_request, response) => importUpload(response, { as: "roster" }));
  },
};

/** By name, under each person's present id. */
const entriesOf = oncePer((gate: Gate): RosterEntry[] => {
  const sorted = [...rosterOf(gate).entries]
    .map(([person, entry]) => ({ key: plain(entry.name), entry: { ...entry, person } }))
    .sort((a, b) => compareText(a.key, b.key));
  return sorted.map(({ entry }) => entry);
});

const countAvailable = oncePer((gate: Gate): number => {
  const isAvailable = (entry: RosterEntry): boolean => availabilityOf(entry, gate.today) === "available";
  return entriesOf(gate).filter((entry) => gate.entity(entry.person) && isAvailable(entry)).length;
});

function lineOf(entry: RosterEntry, gate: Gate): object {
  const person = gate.catalogue.entity(entry.person);
  const isOffered = mayBeOffered(entry) && gate.entity(entry.person) !== undefined;
  return {
    ...entry,
    id: publicId({ kind: "person", id: entry.person }),
    knownAs: person?.name === entry.name ? undefined : person?.name,
    statusLabel: STATUS_LABELS[entry.status],
    onlyCoSupervises: isOffered && roleOf(entry) !== "lead",
    students: entry.capacity === undefined ? entry.load : `${entry.load ?? 0} of ${entry.capacity}`,
    seenAs: isOffered ? availabilityOf(entry, gate.today) : undefined,
  };
}
