import { once } from "node:events";
import { listen, stopListening } from "../../src/http/server.js";
import { startCli } from "./cli.js";
import { atEnd } from "./scratch.js";

/** Serves an application on a free loopback port, and gives its origin. */
export async function served(app) {
  const { server, origin } = await listen(app, { port: 0, host: "127.0.0.1" });
  atEnd(() => stopListening(server));
  return origin;
}

/** Waits for a started command to print the address at which it is ready. */
export function whenReady(child) {
  const closed = once(child, "close");
  const stop = async () => {
    child.kill();
    return (await closed)[0];
  };
  atEnd(stop);
  let printed = "";
  child.stderr.on("data", (chunk) => (printed += chunk));
  return new Promise((resolve, reject) => {
    closed.then(() => reject(new Error(`It ended before it was ready:\n${printed}`)));
    child.stdout.on("data", (chunk) => {
      const origin = /ready at (\S+)\/\n/.exec((printed += chunk))?.[1];
      if (origin) resolve({ origin, stop, printed: () => printed });
    });
  });
}

export const servingCli = (args, env = {}) => whenReady(startCli([...args, "--port", "0"], env));

export async function ask(origin, task, query) {
  const response = await fetch(`${origin}/api/v1/recommend/${task}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(query),
  });
  return response.json();
}
