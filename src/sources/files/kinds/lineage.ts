import { ScholarmatchError } from "../../../errors.js";
import type { Importer } from "./kinds.js";

export const importLineage: Importer = () =>
  Promise.reject(new ScholarmatchError("This kind of file cannot be imported yet."));
