// The far end of train-apart.ts.
import { once } from "node:events";
import { messageOf } from "../errors.js";
import { closeStore, openStore } from "../store/store.js";
import type { TrainingNews, TrainingOrder } from "./train-apart.js";
import { train } from "./train.js";

const send = (news: TrainingNews): void => void process.send!(news);

const [{ dataFolder, settings, options }] = (await once(process, "message")) as [TrainingOrder];
const store = await openStore(dataFolder);
try {
  send({ report: await train(store, dataFolder, settings, options, (warning) => send({ warning })) });
} catch (error) {
  send({ failure: messageOf(error) });
} finally {
  await closeStore(store);
}
