import type { Site } from "../../../../answers/serving/site.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { LONGEST_NAME, publicId } from "../../../../corpus/identity/entity.js";
import { parseName } from "../../../../corpus/identity/people/name.js";
import { plainWords } from "../../../../corpus/identity/spelling.js";
import { rosterOf } from "../../../../office/current-roster.js";
import { changeRoster, updateRoster } from "../../../../office/edits.js";
import { Erasures } from "../../../../office/erasures.js";
import { cleanName } from "../../../../sources/clean/names.js";
import { addDeclarations } from "../../../../store/identity/declarations.js";
import { pageOf } from "../../../paging.js";
import { field } from "../../forms.js";
import { importUpload } from "../../jobs.js";
import type { Screen } from "../../screen.js";
import { done, show } from "../../visit.js";
import { personRoutes } from "./person.js";
import { STATUS_LABELS } from "./roster.js";

const MOST_FOUND = 50;

export const people: Screen = {
  path: "/people",
  label: "People",
  group: "People",
  forOffice: true,
  uploadMegabytes: 20,
  routes(router, { site }) {
    router.get("/", async (request, response) => {
      const { gate } = site;
      const text = field(request, "q");
      const found = plainWords(text).length > 0 ? await site.search(text, MOST_FOUND, "person") : [];
      const optOuts = gate.catalogue.office.optOuts.flatMap(({ person: id, madeAt }) => {
        const person = gate.catalogue.entity(id);
        return person ? { id: publicId(person), name: person.name, madeAt } : [];
      });
      await show(response, "people", {
        lead: "Find someone to put them on the roster, or to answer a request about their data.",
        text,
        found: found.map((person) => {
          const status = rosterOf(gate).entries.get(person.id)?.status;
          return {
            ...person,
            id: publicId(person),
            status: status && STATUS_LABELS[status],
            isHidden: !gate.entity(person.id),
          };
        }),
        isCut: found.length === MOST_FOUND,
        optOuts: pageOf(request, optOuts),
        lineageLinks: gate.catalogue.office.lineage.length,
      });
    });

    router.post("/", async (request, response) => {
      const name = await newcomersName(site, field(request, "name"));
      const id = await changeRoster(site.store, async (transaction) => {
        const [person] = await addDeclarations(transaction, [{ kind: "person", name }]);
        // Not "available", which on an empty roster would take everyone else off offer before the form is seen.
        await updateRoster(transaction, [{ person: person!, name, status: "full" }]);
        return publicId({ kind: "person", id: person! });
      });
      await done(
        response,
        `Added ${name} (${id}) to the roster, as not yet taking students.`,
        `/people/${id}`,
      );
    });

    router.post("/lineage", (_request, response) => importUpload(response, { as: "lineage" }));
    personRoutes(router, site);
  },
};

async function newcomersName(site: Site, text: string): Promise<string> {
  const name = cleanName(text);
  if (!/\p{L}/u.test(name) || name.length > LONGEST_NAME)
    throw new ScholarmatchError(`Give a name of 1 to ${LONGEST_NAME} characters.`);
  if ((await Erasures.read(site.store)).covers(name))
    throw new ScholarmatchError("Someone of this name has been erased, so it cannot be added again.");
  const { form } = parseName(name);
  const known = (await site.search(name, MOST_FOUND, "person")).find(({ aliases }) =>
    aliases.some((alias) => parseName(alias).form === form),
  );
  if (known)
    throw new ScholarmatchError(
      `${known.name} is already known, as ${publicId(known)}. For a namesake, add a middle name, or upload a row with an ORCID.`,
    );
  return name;
}
