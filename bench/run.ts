// Runs the built product and its peers in turn, and prints a Markdown table: npm run bench [ROW...]
// Needs Linux with GNU time, the evaluation kit in ../shared, and a PYTHON that has bench/requirements.txt.
import type { Comparison, Row, Side } from "./comparison.js";
import { acttm } from "./rows/acttm.js";
import { annif } from "./rows/annif.js";
import { harvest, harvestPace } from "./rows/harvest.js";
import { latency } from "./rows/latency.js";
import { mlp } from "./rows/mlp.js";
import { related } from "./rows/related.js";
import { training } from "./rows/training.js";

const ROWS: Record<string, Row> = {
  training,
  mlp,
  related,
  annif,
  latency,
  harvest,
  "harvest-pace": harvestPace,
  acttm,
};

function cellOf({ name, amount, megabytes, remark }: Side, unit: string): string {
  const memory = megabytes === undefined ? "" : `, ${megabytes.toFixed(0)} MB`;
  return `${name}: ${Number(amount.toPrecision(3))} ${unit}${memory}${remark ? ` (${remark})` : ""}`;
}

function verdictOn({ ours, peer, target, isAccurateEnough = true }: Comparison): string {
  if (!target) return "";
  const ratio = ours.amount / peer.amount;
  const [bound, isMet] =
    "atMost" in target
      ? [`at most ${Number(target.atMost.toFixed(2))}`, ratio <= target.atMost]
      : [`at least ${target.atLeast}`, ratio >= target.atLeast];
  return `${bound}: ${isMet && isAccurateEnough ? "met" : "missed"}`;
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const unknown = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) throw new Error(`There is no row "${unknown}"; the rows are ${Object.keys(ROWS).join(", ")}.`);

console.log("| Work | Scholarmatch | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |");
for (const name of chosen) {
  for (const comparison of await ROWS[name]!()) {
    const { work, unit, ours, peer } = comparison;
    const ratio = (ours.amount / peer.amount).toFixed(2);
    console.log(
      `| ${[work, cellOf(ours, unit), cellOf(peer, unit), ratio, verdictOn(comparison)].join(" | ")} |`,
    );
  }
}
