import { createHash, randomBytes } from 'node:crypto';

export function randomId(): string {
  return randomBytes(12).toString('base64url');
}

/** What the server keeps of a guest. A secret is 192 random bits, so a fast hash is enough. */
export function guestKeyOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
