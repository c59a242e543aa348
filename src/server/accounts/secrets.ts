import { randomBytes, randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { guestKeyOf } from '../platform/ids.ts';

/** No two of these are easily mistaken for each other on paper. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTWXYZ23456789';

/** Argon2id with 19 MiB and two passes, off the main thread. Throws if the password is too weak. */
export async function hashNewPassword(password: string, name: string): Promise<string> {
  if (password.length < CLUB_TERMS.shortestPassword || nameKeyOf(password) === nameKeyOf(name))
    throw new Refusal('weak-password');
  // Keyboards differ in how they compose accents.
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

export function isPassword(passwordHash: string, password: string): Promise<boolean> {
  return verify(passwordHash, password.normalize('NFKC'));
}

/** Twenty letters in groups of four: 97 random bits, so a fast hash is enough. */
export function newCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  const group = (): string => Array.from({ length: 4 }, letter).join('');
  return Array.from({ length: 5 }, group).join('-');
}

export function hashOfCode(code: string): string {
  return guestKeyOf(code.toUpperCase().replace(/[^A-Z\d]/g, ''));
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}
