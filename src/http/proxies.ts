import { BlockList, isIPv6 } from "node:net";
import type { Express } from "express";
import type { Site } from "../answers/serving/site.js";
import { oncePer } from "../common/collections.js";

type Trust = (address: string, hop: number) => boolean;

/** Tells whether an address lies in one of the subnets, or is one of the addresses. */
export function withinAny(subnets: readonly string[]): (address: string) => boolean {
  const familyOf = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");
  const list = new BlockList();
  for (const [address = "", bits] of subnets.map((subnet) => subnet.split("/"))) {
    if (bits) list.addSubnet(address, Number(bits), familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  return (address) => subnets.length > 0 && list.check(address, familyOf(address));
}

/** Believes the forwarded headers of the proxies that the settings name just now, and of those that the host trusts. */
export function trustProxies(app: Express, site: Site): void {
  const named = oncePer(withinAny);
  let trustedByHost: Trust = () => false;
  app.on("mount", (host) => {
    trustedByHost = (address, hop) => (host.get("trust proxy fn") as Trust)(address, hop);
  });
  // A Unix socket, or one that has closed, has no address.
  app.set(
    "trust proxy",
    (address: string | undefined, hop: number) =>
      named(site.settings.trustedProxies)(address ?? "") || trustedByHost(address!, hop),
  );
}
