import { Command } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { demoCommand } from "./demo.js";
import { dspaceConfigCommand } from "./dspace-config.js";
import { evaluateCommand } from "./evaluate.js";
import { exportCommand } from "./export.js";
import { harvestCommand } from "./harvest.js";
import { importCommand } from "./import.js";
import { mappingCommand } from "./mapping.js";
import { ojsPluginCommand } from "./ojs-plugin.js";
import { dataOption } from "./options.js";
import { peopleCommand } from "./people.js";
import { recommendCommand } from "./recommend.js";
import { serveCommand } from "./serve.js";
import { settingsCommand } from "./settings.js";
import { sourcesCommand } from "./sources.js";
import { statusCommand } from "./status.js";
import { trainCommand } from "./train.js";

// Each command imports its machinery when it runs, so that help is instant.
export const program = new Command("scholarmatch")
  .description("Venue, supervisor and related-work suggestions, learned from a repository's own records.")
  .version(packageJson.version)
  .addOption(dataOption)
  .configureHelp({ showGlobalOptions: true });

for (const register of [
  demoCommand,
  serveCommand,
  trainCommand,
  recommendCommand,
  evaluateCommand,
  harvestCommand,
  sourcesCommand,
  mappingCommand,
  statusCommand,
  importCommand,
  exportCommand,
  peopleCommand,
  settingsCommand,
  dspaceConfigCommand,
  ojsPluginCommand,
])
  register(program);
