import { lookup } from "node:dns/promises";
import { BlockList, isIPv6 } from "node:net";

const PRIVATE_IPV4 = {
  "0.0.0.0": 8,
  "10.0.0.0": 8,
  "100.64.0.0": 10,
  "127.0.0.0": 8,
  "169.254.0.0": 16,
  "172.16.0.0": 12,
  "192.0.0.0": 24,
  "192.168.0.0": 16,
  "198.18.0.0": 15,
  "224.0.0.0": 3,
};
const PRIVATE_IPV6 = { "::": 96, "64:ff9b:1::": 48, "fc00::": 7, "fe80::": 9, "ff00::": 8 };

const privateAddresses = new BlockList();
for (const [network, bits] of Object.entries(PRIVATE_IPV4)) {
  privateAddresses.addSubnet(network, bits, "ipv4");
  // The same network as seen through NAT64.
  privateAddresses.addSubnet(`64:ff9b::${network}`, 96 + bits, "ipv6");
}
for (const [network, bits] of Object.entries(PRIVATE_IPV6)) privateAddresses.addSubnet(network, bits, "ipv6");

/** A URL with the IP addresses of its host: none if only a proxy can resolve the name. */
export interface Place {
  url: URL;
  addresses: string[];
}

/** Why one place may not send the harvester on to another, if it may not. */
export function objectionToRedirect(from: Place, to: Place): string | undefined {
  if (!isWebUrl(to.url)) return "only http and https are followed";
  if (to.url.username || to.url.password) return "it holds a user name or password";
  const fromInside = from.addresses.length > 0 && from.addresses.every(isPrivate);
  if (!fromInside && to.addresses.some(isPrivate)) return "a public host may not lead to a private address";
  return undefined;
}

/** Applies `objectionToRedirect` to what the two names resolve to. */
export async function checkRedirect(from: URL, to: URL): Promise<string | undefined> {
  const elsewhere = isWebUrl(to) && to.hostname !== from.hostname;
  const locate = async (url: URL): Promise<Place> => ({
    url,
    addresses: elsewhere ? await addressesOf(url) : [],
  });
  return objectionToRedirect(await locate(from), await locate(to));
}

export function isWebUrl(url: URL): boolean {
  return url.protocol === "http:" || url.protocol === "https:";
}

function isPrivate(address: string): boolean {
  return privateAddresses.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

async function addressesOf(url: URL): Promise<string[]> {
  const found = await lookup(url.hostname.replace(/^\[|\]$/g, ""), { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}
