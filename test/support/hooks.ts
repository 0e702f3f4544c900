import fc from "fast-check";
import { cleanUp } from "./scratch.js";

fc.configureGlobal({ seed: 20270102, numRuns: 60 });

after(cleanUp);
