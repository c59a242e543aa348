import * as z from 'zod/mini';
import { cleanName } from '../terms.ts';
import { CLUB_TERMS } from './terms.ts';

// The server judges a new name or password itself, so that it can say what is wrong with it.
export const accountNameSchema = z.string().check(
  z.overwrite((text) => cleanName(text).normalize('NFC')),
  z.maxLength(CLUB_TERMS.longestPassword),
);
const password = z.string().check(z.maxLength(CLUB_TERMS.longestPassword));

export const credentialsSchema = z.object({ name: accountNameSchema, password });
export const signUpSchema = z.object({
  name: accountNameSchema,
  password,
  invitation: z.optional(z.string().check(z.maxLength(100))),
});
export type SignUp = z.infer<typeof signUpSchema>;
export const recoverySchema = z.object({ name: accountNameSchema, password, code: password });
export const confirmationSchema = z.object({ password });
export const passwordChangeSchema = z.object({ password, newPassword: password });

export interface SignedIn {
  readonly name: string;
  readonly token: string;
  /** After sign-up and recovery. The server keeps only its hash. */
  readonly recoveryCode?: string;
}

export interface SessionListing {
  readonly id: string;
  /** A bot's token can play, but cannot manage the account. */
  readonly bot: boolean;
  /** Browser and system, as far as they could be told. */
  readonly device: string;
  readonly date: number;
  readonly current: boolean;
}

export interface AccountDetails {
  readonly name: string;
  readonly bot: boolean;
  readonly sessions: readonly SessionListing[];
}
