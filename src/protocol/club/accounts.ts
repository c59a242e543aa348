import * as z from 'zod/mini';
import { type Shape, upTo } from '../schema.ts';
import { cleanName } from '../terms.ts';
import { CLUB_TERMS } from './terms.ts';

// The server judges a new name or password itself, so that it can say what is wrong with it.
export const accountNameSchema = z.string().check(
  z.overwrite((text) => cleanName(text).normalize('NFC')),
  z.maxLength(CLUB_TERMS.longestPassword),
);
const password = upTo(CLUB_TERMS.longestPassword);

export const credentialsSchema = z.object({ name: accountNameSchema, password });
export const signUpSchema = z.extend(credentialsSchema, { invitation: z.optional(upTo(100)) });
export type SignUp = z.infer<typeof signUpSchema>;
export const recoverySchema = z.object({ name: accountNameSchema, password, code: password });
export const confirmationSchema = z.object({ password });
export const passwordChangeSchema = z.object({ password, newPassword: password });

export const signedInSchema = z.object({
  name: z.string(),
  token: z.string(),
  /** After sign-up and recovery. The server keeps only its hash. */
  recoveryCode: z.optional(z.string()),
});
export type SignedIn = Shape<typeof signedInSchema>;

const sessionSchema = z.object({
  id: z.string(),
  /** A bot's token can play, but cannot manage the account. */
  bot: z.boolean(),
  /** Browser and system, as far as they could be told. */
  device: z.string(),
  date: z.number(),
  current: z.boolean(),
});
export type SessionListing = Shape<typeof sessionSchema>;

export const accountSchema = z.object({
  name: z.string(),
  bot: z.boolean(),
  sessions: z.array(sessionSchema),
});
