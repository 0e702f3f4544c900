import { readEntities, readEntityRecords } from "../../src/store/identity/entities.js";

/** The people or venues that have live works, by id. */
export async function listEntities(store, kind) {
  const live = await readEntityRecords(store, (record) => record.kind === kind && record.workCount > 0);
  const entities = await readEntities(store);
  return live.map(({ id }) => entities.find((entity) => entity.id === id));
}

/** The record of the person who is shown under this name. */
export async function personNamed(store, name) {
  const isNamed = (record) => record.name === name && record.mergedInto === undefined;
  return (await readEntityRecords(store, isNamed))[0];
}
