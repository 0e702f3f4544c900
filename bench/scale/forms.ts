// Every form and download of the console, each once. Left out are those that reach another machine: the test
// e-mail, the installation check and the encoder's download.
import { TOKEN_PREFIX } from "../../src/accounts/tokens.js";
import type { Source } from "../../src/store/sources.js";
import type { Visitor } from "./visitor.js";
import { ask, DRAFT, HISTORY } from "./visits.js";

const PROPOSALS = 10;

interface Subjects {
  person: string;
  other: string;
  venue: string;
}

export async function sendForms(visitor: Visitor, source: Source, password: string): Promise<void> {
  const [person, other] = (await ask(visitor, "supervisors before the forms", DRAFT)).map(({ id }) => id);
  const [venue] = (await ask(visitor, "venues before the forms", DRAFT)).map(({ id }) => id);
  const subjects = { person: person!, other: other!, venue: venue! };
  await sendSiteForms(visitor, password);
  await sendReaderForms(visitor);
  await sendOfficeForms(visitor, subjects);
  await sendVenueForms(visitor, subjects);
  await visitor.post("/admin/models/use", { bundle: "1" });
  // The rest start jobs, which then run beside the server.
  await sendDecisions(visitor, subjects);
  await startJobs(visitor, source, subjects);
}

async function sendSiteForms(visitor: Visitor, current: string): Promise<void> {
  await visitor.post("/admin/settings", { "site.name": "Made-up Portal" });
  await visitor.post("/admin/install/admit", { host: "https://portal.example" });
  await visitor.post("/admin/install/dspace");
  await visitor.get("/admin/install/scholarmatch-ojs.tar.gz");
  await visitor.post("/admin/overview/dismiss", { topic: "made-up" });
  for (const form of ["", "/password", "/role", "/remove"])
    await visitor.post(`/admin/accounts${form}`, { name: "olu", role: "office" });
  await visitor.post("/admin/password", { current, password: current, again: current });
  await visitor.get("/admin/password after a change");
}

async function sendReaderForms(visitor: Visitor): Promise<void> {
  await visitor.post("/admin/readers/switch", { events: "on" });
  await visitor.post("/admin/readers/secret");
  await visitor.post("/admin/readers/export", { user: "reader-2" });
  const { text } = await visitor.post("/admin/tokens", { name: "portal" });
  const [token] = new RegExp(`${TOKEN_PREFIX}[\\w-]{40,}`).exec(text)!;
  await visitor.call("POST", "/api/v1/events", { user: "reader-2", work: HISTORY[0], action: "read" }, token);
  await visitor.post("/admin/tokens/revoke", { name: "portal" });
}

async function sendOfficeForms(visitor: Visitor, { person }: Subjects): Promise<void> {
  await visitor.get("/admin/roster/roster.csv");
  await visitor.get("/admin/people/:id/export", person);
  await visitor.upload(`/admin/cohort of ${PROPOSALS}`, `title\n${`${DRAFT.title}\n`.repeat(PROPOSALS)}`);
  await visitor.post("/admin/people/:id/roster", { name: "Ada Abel", status: "full" }, person);
  await visitor.get("/admin/people/:id after a change", person);
  for (const form of ["hide", "opt-out", "opt-in", "unlink"])
    await visitor.post(`/admin/people/:id/${form}`, {}, person);
  await visitor.get("/admin/roster after a change");
}

async function sendVenueForms(visitor: Visitor, { venue }: Subjects): Promise<void> {
  await visitor.get("/admin/venues/export");
  await visitor.post("/admin/venues/:id", { publisher: "Another Press" }, venue);
  await visitor.post("/admin/venues/:id/remove", {}, venue);
  await visitor.post("/admin/venues/new", { name: "Annals of Nothing", publisher: "Another Press" });
}

async function sendDecisions(visitor: Visitor, { person, other }: Subjects): Promise<void> {
  await visitor.post("/admin/names/:id/rename", { name: "Ada Abel" }, person);
  await visitor.post("/admin/names/dismiss", { id: [person, other] });
  await visitor.post("/admin/names/merge", { id: [person, other] });
}

async function startJobs(visitor: Visitor, { id, url }: Source, { person }: Subjects): Promise<void> {
  const { next: job } = await visitor.post("/admin/models/train");
  await visitor.get("/admin/jobs/:id", job);
  await visitor.get("/admin/jobs/:id/progress", job);
  await visitor.post("/admin/people", { name: "Yara Quill" });
  await visitor.post("/admin/people/:id/unlist", {}, person);
  await visitor.upload("/admin/upload", "id,title\nuploaded,A made-up upload");
  await visitor.upload("/admin/roster", "name,status\nYara Quill,full");
  await visitor.upload("/admin/people/lineage", "student,advisor\nYara Quill,Zeno Pratt");
  await visitor.upload("/admin/venues/import", "name,publisher\nAnnals of Nothing,A Third Press");
  await visitor.post("/admin/accuracy", { task: "venues" });
  await visitor.post("/admin/encoder/off");
  await visitor.post("/admin/start/preview", { url });
  await visitor.post("/admin/start/harvest", { url });
  await visitor.post("/admin/sources/harvest");
  await visitor.post("/admin/sources/:id/harvest", {}, `${id}`);
  await visitor.get("/admin/sources/:id/mapping", `${id}`);
  await visitor.post("/admin/sources/:id/mapping", { field: "dc.subject", use: "ignore" }, `${id}`);
  await visitor.post("/admin/sources/:id/remove", { sure: "yes" }, `${id}`);
  await visitor.post("/admin/readers/erase", { user: "reader-2" });
  await visitor.post("/admin/people/:id/erase", { confirmation: person }, person);
  await visitor.post("/admin/jobs/:id/cancel", {}, job);
}
