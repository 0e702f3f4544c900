// Whom and what a work names, each as a list. Models, offers and the catalogue's lookups all go by these.
import type { Links } from "./identity/entity.js";

export type Named = (links: Links) => number[];

export const venueOf: Named = ({ venue }) => (venue === undefined ? [] : [venue]);
export const authorsOf: Named = ({ authors }) => authors;
export const advisorsOf: Named = ({ advisors }) => advisors;
export const examinersOf: Named = ({ committee }) => committee;
