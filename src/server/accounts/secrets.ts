import { randomBytes, randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { guestKeyOf } from '../platform/ids.ts';

/** No two of these are easily mistaken for each other on paper. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTWXYZ23456789';

/** What anyone would try first. The limits on attempts cannot stop so few guesses. */
const RUNS = [
  '01234567890',
  '09876543210',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiop',
  'qwertzuiop',
];
const WORDS = [
  'password',
  'passwort',
  'qwerty',
  'qwertz',
  'iloveyou',
  'chess',
  'schach',
  'triagonal',
  'raumschach',
];

function isObvious(password: string, name: string): boolean {
  const plain = password.toLowerCase();
  if (new Set(plain).size <= 2 || RUNS.some((run) => run.includes(plain))) return true;
  const stems = [plain, plain.replace(/[\d!]+$/, '')].map(nameKeyOf);
  return [name, ...WORDS].some((word) => stems.includes(nameKeyOf(word)));
}

/** Argon2id with 19 MiB and two passes, off the main thread. Throws if the password is too weak. */
export async function hashNewPassword(password: string, name: string): Promise<string> {
  if (password.length < CLUB_TERMS.shortestPassword || isObvious(password, name))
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
