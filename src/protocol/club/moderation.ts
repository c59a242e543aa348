import * as z from 'zod/mini';
import { between, line, type Shape, upTo } from '../schema.ts';
import { cleanName } from '../terms.ts';
import { accountNameSchema } from './accounts.ts';
import { CLUB_TERMS } from './terms.ts';

const paragraphs = (most: number): z.ZodMiniString<string> =>
  upTo(most).check(
    z.overwrite((text) =>
      text
        .split(/\r\n?|\n/)
        .map(cleanName)
        .join('\n')
        .trim(),
    ),
  );

export const ORGANISERS = ['anyone', 'accounts', 'admins'] as const;

export const clubSchema = z.object({
  name: line(CLUB_TERMS.titleLength),
  welcome: paragraphs(CLUB_TERMS.welcomeLength),
  contact: paragraphs(CLUB_TERMS.welcomeLength),
  privacy: paragraphs(CLUB_TERMS.privacyLength),
  signUp: z.enum(['open', 'invitation']),
  organisers: z.enum(ORGANISERS),
});
export type ClubSettings = z.infer<typeof clubSchema>;
/** What is left out stays as it is. */
export const clubChangeSchema = z.partial(clubSchema);

export function mayOrganise(
  { organisers }: Pick<ClubSettings, 'organisers'>,
  { account, admin }: { readonly account?: string; readonly admin?: boolean },
): boolean {
  return organisers === 'anyone' || Boolean(organisers === 'accounts' ? account : admin);
}

export const invitationSchema = z.object({
  /** Whom it is for, as a reminder to the admins. */
  note: line(CLUB_TERMS.titleLength),
  uses: between(1, CLUB_TERMS.mostInvited),
});

/** `until` is Unix time in milliseconds. */
export const issuedSchema = z.extend(invitationSchema, { code: z.string(), until: z.number() });
export type Invitation = Shape<typeof issuedSchema>;

/** Where the asker has met someone: an account's name, a chat line's id or a game's id. */
export const encounterSchema = z.object({ kind: z.enum(['name', 'line', 'game']), id: line(100) });
export type Encounter = z.infer<typeof encounterSchema>;

export const reportSchema = z.extend(encounterSchema, {
  reason: paragraphs(CLUB_TERMS.reasonLength),
});

/** `name` is empty where there is none to give. */
const personSchema = z.object({ name: z.string(), account: z.boolean() });
export type Person = Shape<typeof personSchema>;

export const openReportSchema = z.object({
  id: z.string(),
  about: encounterSchema,
  reporter: personSchema,
  /** Missing if a spectator reports a game. */
  accused: z.optional(personSchema),
  /** What the reported line said. */
  quote: z.string(),
  reason: z.string(),
  date: z.number(),
});
export type Report = Shape<typeof openReportSchema>;

export const blockSchema = z.extend(personSchema, { id: z.string() });

const ACCOUNT_ACTS = [
  'silence',
  'unsilence',
  'close',
  'reopen',
  'reset-password',
  'refund',
] as const;
export const accountActSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(ACCOUNT_ACTS) }),
  z.object({ kind: z.literal('rename'), newName: accountNameSchema }),
]);
export type AccountAct = z.infer<typeof accountActSchema>;

export const actOutcomeSchema = z.object({
  /** After `reset-password`. */
  password: z.optional(z.string()),
  /** After `refund`: how many were undone. */
  games: z.optional(z.int()),
});
export type ActOutcome = Shape<typeof actOutcomeSchema>;

export const accountSearchSchema = z.object({ part: z.optional(accountNameSchema) });

export const accountListingSchema = z.object({
  name: z.string(),
  date: z.number(),
  closed: z.boolean(),
  silenced: z.boolean(),
  admin: z.boolean(),
  bot: z.boolean(),
});
export type AccountListing = Shape<typeof accountListingSchema>;

export const logEntrySchema = z.object({
  number: z.int(),
  act: z.enum([
    ...ACCOUNT_ACTS,
    'rename',
    'make-admin',
    'revoke-admin',
    'remove-line',
    'remove-challenge',
    'remove-tournament',
    'take-over',
    'close-report',
    'settings',
    'invite',
    'end-invitation',
  ]),
  /** Missing if the host did it from the command line. */
  admin: z.optional(z.string()),
  /** Whom it concerned, as they were called then. */
  name: z.string(),
  detail: z.string(),
  date: z.number(),
});
export type LogEntry = Shape<typeof logEntrySchema>;
export type Act = LogEntry['act'];

export const logPageSchema = z.object({
  /** The `number` of the last entry on the page before. */
  before: z.optional(z.pipe(z.coerce.number(), z.int32())),
});
