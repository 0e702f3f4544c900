import { Command } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { exportCommand } from "./export.js";
import { harvestCommand } from "./harvest.js";
import { importCommand } from "./import.js";
import { mappingCommand } from "./mapping.js";
import { dataOption } from "./options.js";
import { settingsCommand } from "./settings.js";
import { sourcesCommand } from "./sources.js";
import { statusCommand } from "./status.js";

// Each command imports its machinery when it runs, so that help is instant.
export const program = new Command("scholarmatch")
  .description("Venue, supervisor and related-work suggestions, learned from a repository's own records.")
  .version(packageJson.version)
  .addOption(dataOption)
  .configureHelp({ showGlobalOptions: true });

for (const register of [harvestCommand, sourcesCommand, mappingCommand, statusCommand, importCommand, exportCommand, settingsCommand])
  register(program);
