import type { BundledModel } from "../bundles/bundles.js";
import { count } from "../common/words.js";

type Measured = Pick<BundledModel, "works" | "candidates" | "assessment" | "latestYear">;

/** A site this small can lose half of itself in the ordinary way. */
const LEAST_WORKS = 100;
const LEAST_CANDIDATES = 10;
const COLLAPSE = 0.5;
const GROWTH = 1.1;
/** A fall in accuracy counts if it is beyond this share, and beyond this many standard errors. */
const LEAST_FALL = 0.1;
const STANDARD_ERRORS = 3;

/** Why a fresh model, or the lack of one, is clearly worse than the model in service. */
export function clearlyWorse(fresh: Measured | undefined, current: Measured): string | undefined {
  if (current.works >= LEAST_WORKS) {
    if (!fresh) return "it can no longer be trained";
    if (fresh.works < COLLAPSE * current.works) {
      return `it learned from ${count(fresh.works, "work")}, down from ${current.works.toLocaleString("en")}`;
    }
    if (current.candidates >= LEAST_CANDIDATES && fresh.candidates < COLLAPSE * current.candidates) {
      return `it has ${count(fresh.candidates, "candidate")}, down from ${current.candidates.toLocaleString("en")}`;
    }
  }
  return fresh && fallInAccuracy(fresh, current);
}

function fallInAccuracy(fresh: Measured, current: Measured): string | undefined {
  const [now, before] = [fresh.assessment, current.assessment];
  if (!now || !before) return undefined;
  const noise = STANDARD_ERRORS * Math.hypot(now.standardError, before.standardError);
  const fall = before.value - now.value;
  // A new year or a new source brings other cases. What the baseline loses on them is excused, short of a collapse.
  const hasOtherCases = fresh.latestYear !== current.latestYear || fresh.works >= GROWTH * current.works;
  const isExcused = hasOtherCases && now.value >= COLLAPSE * before.value;
  const harder = isExcused ? Math.max(0, before.baseline.value - now.baseline.value) : 0;
  if (fall - harder <= Math.max(noise, LEAST_FALL * before.value)) return undefined;
  return `its ${now.metric} is ${now.value.toFixed(3)}, down from ${before.value.toFixed(3)}`;
}
