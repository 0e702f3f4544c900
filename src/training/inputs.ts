import packageJson from "../../package.json" with { type: "json" };
import { Bundles, checksumOf } from "../bundles/bundles.js";
import { historiesVersion } from "../readers/histories.js";
import type { Settings } from "../settings/manifest.js";
import { decisionsRevision } from "../store/identity/decisions.js";
import { rosterTopicsVersion } from "../store/office.js";
import type { Store } from "../store/store.js";
import { venueScopesVersion } from "../store/venue-entries.js";
import { worksRevision } from "../store/works.js";

/** Each changes whenever something that models learn from does. */
const MARKS: ((store: Store, settings: Settings) => Promise<number | string>)[] = [
  worksRevision,
  decisionsRevision,
  rosterTopicsVersion,
  historiesVersion,
  venueScopesVersion,
];
const SHAPES_MODELS = /^(exclude|methods|encoder)\./;

/** A digest of all that a training would learn from now. */
export async function trainingInputs(store: Store, settings: Settings): Promise<string> {
  const marks = await Promise.all(MARKS.map((mark) => mark(store, settings)));
  const shaping = Object.entries(settings).filter(([key]) => SHAPES_MODELS.test(key));
  return checksumOf(JSON.stringify([packageJson.version, marks, shaping]));
}

/** Whether training again would only repeat the latest training, even one that was held back or rolled back. */
export async function isUpToDate(store: Store, dataFolder: string, settings: Settings): Promise<boolean> {
  const bundles = new Bundles(store, dataFolder);
  const [latest] = await bundles.history();
  if (latest?.inputs !== (await trainingInputs(store, settings))) return false;
  const faults: string[] = [];
  const serving = await bundles.read(
    () => true,
    (fault) => faults.push(fault),
  );
  return serving !== undefined && faults.length === 0;
}
