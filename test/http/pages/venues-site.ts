import express from "express";
import { split } from "../../../src/corpus/identity/decisions.js";
import { searchEntities } from "../../../src/corpus/identity/search.js";
import { college, LINKED_WORKS } from "../../support/college.js";
import { served } from "../../support/servers.js";
import { CATALOGUE, importVenues, VERSE } from "../../venues/catalogue.js";

/** Two made-up people with one name, whom only their fields tell apart. */
const TWINS = ["soil-0", "soil-1", "poem-0"];

let started;

async function start() {
  const site = await college(
    LINKED_WORKS.map((work) =>
      TWINS.includes(work.id) ? { ...work, authors: [...work.authors, "Twin, Ada"] } : work,
    ),
  );
  const [twin, other] = await searchEntities(site.store, "Twin", 2);
  if (!other) await split(site.store, `p${twin.id}`, { works: ["poem-0"] });
  await importVenues(site, [...CATALOGUE, { name: VERSE, publisher: '=SUM(1) & "Sons"' }]);
  await site.train();
  const plugin = await site.open();
  const url = `${await served(express().use("/help", plugin.router))}/help`;
  const idOf = async (name) => `v${(await searchEntities(site.store, name, 1))[0].id}`;
  return { url, idOf };
}

/** The college with a catalogue and two namesakes, served under a sub-path. */
export const venuesSite = () => (started ??= start());
