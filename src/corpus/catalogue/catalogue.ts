import { readEntities, readLinks } from "../../store/identity/entities.js";
import { officeVersion, readOfficeRecords, type OfficeRecords } from "../../store/office.js";
import { currentRevision, type Store } from "../../store/store.js";
import { readWorkChanges, type WorkWith } from "../../store/works.js";
import { canonicalIdentifier, identifiersOf } from "../identifiers.js";
import type { CountedEntity, Entity, Links } from "../identity/entity.js";
import { checksum, lookupsOf, type Lookups } from "./lookups.js";
import { Table } from "./table.js";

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
  readonly works = new Table<WorkSummary>();
  readonly links = new Table<Links>();
  readonly entities = new Table<CountedEntity>();
  /** Every word that a name has or had, numbered. */
  readonly nameWords = new Map<string, number>();
  readonly lookups: Lookups = lookupsOf(this);
  /** The links of the works for which another copy stands. */
  readonly duplicates = new Map<number, Links>();
  /** Rises with every change but the arrival of works that identity has yet to settle, which is most of a harvest. */
  edition = 0;
  office: OfficeRecords = { roster: [], optOuts: [], hiddenNames: [], lineage: [] };
  private officeVersion = 0;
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

    const isSettled = (key: number): boolean => this.links.has(key);
    const areWorksChanged = deleted.some(isSettled) || saved.some(({ key }) => isSettled(key));
    if (areWorksChanged || links.length > 0 || entities.length > 0 || office !== this.office) this.edition++;
    for (const work of saved) this.works.set(work.key, work);
    for (const key of deleted) this.works.set(key, undefined);
    for (const each of links) {
      this.links.set(each.work, each);
      if (each.duplicateOf === undefined) this.duplicates.delete(each.work);
      else this.duplicates.set(each.work, each);
    }
    for (const entity of entities) this.entities.set(entity.id, entity);
    this.office = office;
    this.officeVersion = version;
    this.revision = revision;
    return true;
  }

  /** The person or venue that an id stands for today, after any merges. */
  entity(id: number): Entity | undefined {
    let entity = this.entities.get(id);
    if (entity?.mergedInto === undefined) return entity;
    const passed = new Set<Entity>();
    while (entity?.mergedInto !== undefined && !passed.has(entity)) {
      passed.add(entity);
      entity = this.entities.get(entity.mergedInto);
    }
    return entity;
  }

  /** The works with this source id, handle, DOI or URL. Sites can share a handle, so an exact match comes first. */
  find(identifier: string): WorkSummary[] {
    const canonical = canonicalIdentifier(identifier);
    const found = this.lookups.byIdentifier
      .find(checksum(canonical))
      .filter((work) => identifiersOf(work).includes(canonical));
    const exact = found.filter(({ id, url, urls }) => [id, url, ...(urls ?? [])].includes(identifier));
    return exact.length > 0 ? exact : found;
  }
}
