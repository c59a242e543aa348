import { randomInt } from 'node:crypto';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { guestKeyOf, NoDriverError, whyNotLoaded } from '../platform/index.ts';
import type { Account } from './tables.ts';

/** No two of these are easily mistaken for each other on paper. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTWXYZ23456789';

/** What anyone would try on this server, beside the passwords that are common everywhere. */
const OWN_WORDS = ['chess', 'schach', 'triagonal', 'raumschach', 'hyperdimension'];
const RUNS = [
  '01234567890',
  '09876543210',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiop',
  'qwertzuiop',
];

async function isObvious(password: string, name: string): Promise<boolean> {
  const plain = password.normalize('NFKC').toLowerCase();
  if (new Set(plain).size <= 2 || RUNS.some((run) => run.includes(plain))) return true;
  const stems = [plain, plain.replace(/[\d!]+$/, '')];
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  if (stems.some((stem) => dictionary['passwords-common'].includes(stem))) return true;
  return [name, ...OWN_WORDS].some((word) => stems.map(nameKeyOf).includes(nameKeyOf(word)));
}

/** It is native code, which not every computer has. */
export function loadArgon2(): Promise<typeof import('@node-rs/argon2')> {
  return import('@node-rs/argon2').catch((error) => {
    throw new NoDriverError(
      `Argon2, which hashes passwords, ${whyNotLoaded(error)}. Install Triagonal again, with its optional dependencies.`,
    );
  });
}

/** Argon2id with 19 MiB and two passes, off the main thread. Throws if the password is too weak. */
export async function hashNewPassword(password: string, name: string): Promise<string> {
  if (password.length < CLUB_TERMS.shortestPassword || (await isObvious(password, name)))
    throw new Refusal('weak-password');
  const { hash } = await loadArgon2();
  // Keyboards differ in how they compose accents.
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

export async function isPassword(passwordHash: string, password: string): Promise<boolean> {
  return (await loadArgon2()).verify(passwordHash, password.normalize('NFKC'));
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

/** A new recovery code, and what is stored of it and of the password. */
export async function newSecrets(
  password: string,
  name: string,
): Promise<{ recoveryCode: string; secrets: Pick<Account, 'password_hash' | 'recovery_hash'> }> {
  const [password_hash, recoveryCode] = [await hashNewPassword(password, name), newCode()];
  return { recoveryCode, secrets: { password_hash, recovery_hash: hashOfCode(recoveryCode) } };
}
