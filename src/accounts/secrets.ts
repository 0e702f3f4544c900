import { createHash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** What the store keeps of a secret, so that a backup lets nobody in. */
export function digestOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** Short enough to type, and without a hyphen, at which a double click would stop selecting. */
export function newPassword(): string {
  return randomBytes(12).toString("hex");
}
