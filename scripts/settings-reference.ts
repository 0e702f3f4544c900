// Rewrites the table in docs/settings.md from plugin.json.
import { readFile, writeFile } from "node:fs/promises";
import { format } from "prettier";
import { packagePath } from "../src/common/package.js";
import { environmentVariable, manifest, SETTING_KEYS } from "../src/settings/manifest.js";

const HEADING = "## Reference\n";

export function withReference(page: string): Promise<string> {
  const entries = SETTING_KEYS.map((key) => {
    const { description, default: value } = manifest.settings[key];
    return `| \`${key}\`<br>\`${environmentVariable(key)}\` | \`${JSON.stringify(value)}\` | ${description} |`;
  });
  const table = ["| Setting and its variable | Default | Meaning |", "|-|-|-|", ...entries].join("\n");
  return format(`${page.split(HEADING)[0]!}${HEADING}\n${table}\n`, { parser: "markdown" });
}

if (import.meta.filename === process.argv[1]) {
  const file = packagePath("docs/settings.md");
  await writeFile(file, await withReference(await readFile(file, "utf8")));
}
