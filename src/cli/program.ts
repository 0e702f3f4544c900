import { Command } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { backupCommand } from "./backup.js";
import { demoCommand } from "./demo.js";
import { dspaceConfigCommand } from "./dspace-config.js";
import { evaluateCommand } from "./evaluate.js";
import { exportCommand } from "./export.js";
import { harvestCommand } from "./harvest.js";
import { importCommand } from "./import.js";
import { mappingCommand } from "./mapping.js";
import { modelsCommand } from "./models.js";
import { ojsPluginCommand } from "./ojs-plugin.js";
import { adoptDatabaseUrl, dataOption } from "./options.js";
import { packCommand } from "./pack.js";
import { peopleCommand } from "./people.js";
import { readersCommand } from "./readers.js";
import { recommendCommand } from "./recommend.js";
import { restoreCommand } from "./restore.js";
import { serveCommand } from "./serve.js";
import { settingsCommand } from "./settings.js";
import { sourcesCommand } from "./sources.js";
import { statusCommand } from "./status.js";
import { tokenCommand } from "./token.js";
import { trainCommand } from "./train.js";
import { userCommand } from "./user.js";
import { workerCommand } from "./worker.js";

// Each command imports its machinery when it runs, so that help is instant.
export const program = new Command("scholarmatch")
  .description("Venue, supervisor and related-work suggestions, learned from a repository's own records.")
  .version(packageJson.version)
  .addOption(dataOption)
  .hook("preAction", adoptDatabaseUrl)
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
  readersCommand,
  backupCommand,
  restoreCommand,
  workerCommand,
  packCommand,
  userCommand,
  tokenCommand,
  modelsCommand,
  dspaceConfigCommand,
  ojsPluginCommand,
])
  register(program);
