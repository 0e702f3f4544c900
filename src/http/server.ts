import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Express } from "express";
import { codeOf, messageOf, ScholarmatchError } from "../common/errors.js";

export interface Listening {
  server: Server;
  origin: string;
}

export interface Address {
  /** 0 takes any free port. */
  port: number;
  host: string;
}

const GRACE_MS = 3000;
/** Longer than proxies keep an idle connection, so that none is closed just as a request is sent down it. */
const KEEP_ALIVE_MS = 65_000;

export async function listen(app: Express, { port, host }: Address): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app).listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "it is already in use" : messageOf(error);
    throw new ScholarmatchError(
      `Cannot listen on port ${port} of ${host} (${cause}); choose another with --port.`,
    );
  }
  const bound = server.address() as AddressInfo;
  return { server, origin: `http://${host.includes(":") ? `[${host}]` : host}:${bound.port}` };
}

/** Gives the requests under way a moment to finish. */
export async function stopListening(server: Server): Promise<void> {
  const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
  const tidying = setInterval(() => server.closeIdleConnections(), 100);
  await once(server.close(), "close");
  clearInterval(tidying);
  clearTimeout(impatience);
}
