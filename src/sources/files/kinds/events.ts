import { ScholarmatchError } from "../../../errors.js";
import type { Importer } from "./kinds.js";

export const importEvents: Importer = () =>
  Promise.reject(new ScholarmatchError("This kind of file cannot be imported yet."));
