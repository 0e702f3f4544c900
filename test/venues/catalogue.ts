// Made-up catalogues for the made-up college.
import { stringify } from "csv-stringify/sync";
import { readEntityRecord } from "../../src/store/identity/entities.js";
import { importAs } from "../../src/transfer/import.js";
import { readListings } from "../../src/venues/listings.js";
import { toLines } from "../support/cli.js";
import { scratchFile } from "../support/scratch.js";

export const SOILS = "Journal of Imaginary Soils";
export const ASTRONOMY = "Annals of Invented Astronomy";
export const VERSE = "Review of Unwritten Verse";
export const BEES = "Workshop on Fictional Bees";

export const CATALOGUE = [
  {
    name: SOILS,
    scope: "Soil, its life and its erosion.",
    issn: "0000-0019",
    url: "https://soils.example/",
    openAccess: "yes",
    fee: "900 EUR; 1000 USD",
    licences: "CC BY",
    indexes: ["Scopus"],
    impactFactor: 2.5,
    h5: 30,
    ranking: "Q1",
  },
  { name: ASTRONOMY, openAccess: "hybrid", location: "São Paulo", languages: "English; pt" },
  { name: BEES, scope: "Beekeeping, honey, hives and pollination.", fee: 0, deadlines: "Papers: 2999-03-01" },
];

/** Imports the text of files, or lists of objects as JSON Lines. */
export function importVenues({ store }, content, options = {}) {
  const file = scratchFile("venues", Array.isArray(content) ? toLines(content) : content);
  return importAs("venues", store, [file], options);
}

export async function factsByName({ store }) {
  const facts = {};
  for (const [id, listing] of await readListings(store))
    facts[(await readEntityRecord(store, id)).name] = listing.facts;
  return facts;
}

/** The columns have the names that DOAJ gives them; the journals are invented. */
export function doajFile(journals) {
  const columns = {
    title: "Journal title",
    url: "Journal URL",
    doaj: "URL in DOAJ",
    alternative: "Alternative title",
    print: "Journal ISSN (print version)",
    online: "Journal EISSN (online version)",
    keywords: "Keywords",
    languages: "Languages in which the journal accepts manuscripts",
    country: "Country of publisher",
    licence: "Journal license",
    review: "Review process",
    instructions: "URL for journal's instructions for authors",
    weeks: "Average number of weeks between article submission and publication",
    apc: "APC",
    amount: "APC amount",
    otherFees: "Has other fees",
    continuedBy: "Continued By",
    subjects: "Subjects",
    updated: "Last updated Date",
  };
  const usual = {
    doaj: "https://doaj.example/toc/1",
    review: "Peer review",
    updated: "2021-01-26T17:23:34Z",
  };
  return stringify(
    journals.map((journal) => ({ ...usual, ...journal })),
    { header: true, columns },
  );
}
