// The second thread of a long batch, with its own copy of the models and the site.
import { Piscina } from "piscina";
import type { JsonLine } from "../../sources/files/json/lines.js";
import { openStore } from "../../store/store.js";
import { openTask, replyTo, type Ask, type Order, type Reply } from "./reply.js";

const order = Piscina.workerData as Order;
let ask: Ask;

/** The first thread has the same to warn of, and does. */
export async function open(): Promise<void> {
  ask = await openTask(await openStore(order.dataFolder), order, () => undefined);
}

export default function reply(entry: JsonLine): Promise<Reply> {
  return replyTo(entry, order, ask);
}
