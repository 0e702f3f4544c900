import { append } from "../collections.js";
import { readEntities, readLinks } from "../store/identity.js";
import { officeVersion, readOfficeRecords, type OfficeRecords } from "../store/office.js";
import { currentRevision, type Store } from "../store/store.js";
import { readWorkChanges, type WorkWith } from "../store/works.js";
import { canonicalIdentifier, identifiersOf } from "./identifiers.js";
import type { Entity, Links } from "./identity/entity.js";

export const SUMMARY_FIELDS = [
  ...(["id", "type", "title", "year", "language", "doi", "url", "urls"] as const),
  ...(["source", "access", "embargoUntil", "sets"] as const),
  ...(["degree", "department", "institution"] as const),
];
export const TEXT_FIELDS = ["title", "abstract", "keywords", "translations", "textLanguages"] as const;

/** Enough of a work to decide whether it may be shown, and to show it. */
export type WorkSummary = WorkWith<(typeof SUMMARY_FIELDS)[number]>;

/** The corpus as it stands now, without its texts. Models hold only ids, which resolve here when answering. */
export class Catalogue {
  readonly works = new Map<number, WorkSummary>();
  readonly links = new Map<number, Links>();
  readonly entities = new Map<number, Entity>();
  office: OfficeRecords = { roster: [], optOuts: [], hiddenNames: [], lineage: [] };
  private officeVersion = 0;
  private keysByIdentifier?: Map<string, number[]>;
  private revision = -1;

  /** Takes in what has changed since the last call, and says whether anything had. */
  async follow(store: Store): Promise<boolean> {
    const revision = await currentRevision(store);
    if (revision === this.revision) return false;
    // Read first, so that everyone whom it names is among the entities.
    const version = await officeVersion(store);
    const office = version === this.officeVersion ? this.office : await readOfficeRecords(store);
    const { saved, deleted } = await readWorkChanges(store, SUMMARY_FIELDS, this.revision);
    const links = await readLinks(store, this.revision);
    const entities = await readEntities(store, this.revision);

    for (const work of saved) this.works.set(work.key, work);
    for (const key of deleted) this.works.delete(key);
    for (const each of links) this.links.set(each.work, each);
    for (const entity of entities) this.entities.set(entity.id, entity);
    if (this.keysByIdentifier) register(saved, this.keysByIdentifier);
    this.office = office;
    this.officeVersion = version;
    this.revision = revision;
    return true;
  }

  /** The person or venue that an id stands for today, after any merges. */
  entity(id: number): Entity | undefined {
    const passed = new Set<Entity>();
    let entity = this.entities.get(id);
    while (entity?.mergedInto !== undefined && !passed.has(entity)) {
      passed.add(entity);
      entity = this.entities.get(entity.mergedInto);
    }
    return entity;
  }

  /** The works with this source id, handle, DOI or URL. Sites can share a handle, so an exact match comes first. */
  find(identifier: string): WorkSummary[] {
    const canonical = canonicalIdentifier(identifier);
    this.keysByIdentifier ??= register(this.works.values(), new Map());
    const found = (this.keysByIdentifier.get(canonical) ?? [])
      .flatMap((key) => this.works.get(key) ?? [])
      .filter((work) => identifiersOf(work).includes(canonical));
    const exact = found.filter(({ id, url, urls }) => [id, url, ...(urls ?? [])].includes(identifier));
    return exact.length > 0 ? exact : found;
  }
}

function register(works: Iterable<WorkSummary>, keys: Map<string, number[]>): Map<string, number[]> {
  for (const work of works) {
    for (const identifier of identifiersOf(work)) append(keys, identifier, work.key);
  }
  return keys;
}
