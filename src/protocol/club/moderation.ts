import * as z from 'zod/mini';
import { cleanName } from '../terms.ts';
import { accountNameSchema } from './accounts.ts';
import { CLUB_TERMS } from './terms.ts';

const line = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.overwrite(cleanName), z.maxLength(most));
const paragraphs = (most: number): z.ZodMiniString<string> =>
  z.string().check(
    z.maxLength(most),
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
  uses: z.int().check(z.gte(1), z.lte(CLUB_TERMS.mostInvited)),
});

export interface Invitation extends z.infer<typeof invitationSchema> {
  readonly code: string;
  /** Unix time in milliseconds. */
  readonly until: number;
}

/** Where the asker has met someone: an account's name, a chat line's id or a game's id. */
export const encounterSchema = z.object({
  kind: z.enum(['name', 'line', 'game']),
  id: z.string().check(z.overwrite(cleanName), z.maxLength(100)),
});
export type Encounter = z.infer<typeof encounterSchema>;

export const reportSchema = z.extend(encounterSchema, {
  reason: paragraphs(CLUB_TERMS.reasonLength),
});

export interface Person {
  /** Empty where there is none to give. */
  readonly name: string;
  readonly account: boolean;
}

export interface Report {
  readonly id: string;
  readonly about: Encounter;
  readonly reporter: Person;
  /** Missing if a spectator reports a game. */
  readonly accused?: Person;
  /** What the reported line said. */
  readonly quote: string;
  readonly reason: string;
  readonly date: number;
}

export interface Block extends Person {
  readonly id: string;
}

export const accountActSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['silence', 'unsilence', 'close', 'reopen', 'reset-password', 'refund']),
  }),
  z.object({ kind: z.literal('rename'), newName: accountNameSchema }),
]);
export type AccountAct = z.infer<typeof accountActSchema>;

export interface ActOutcome {
  /** After `reset-password`. */
  readonly password?: string;
  /** After `refund`: how many were undone. */
  readonly games?: number;
}

export const accountSearchSchema = z.object({ part: z.optional(accountNameSchema) });

export interface AccountListing {
  readonly name: string;
  readonly date: number;
  readonly closed: boolean;
  readonly silenced: boolean;
  readonly admin: boolean;
  readonly bot: boolean;
}

export type Act =
  | AccountAct['kind']
  | 'make-admin'
  | 'revoke-admin'
  | 'remove-line'
  | 'remove-challenge'
  | 'remove-tournament'
  | 'take-over'
  | 'close-report'
  | 'settings'
  | 'invite'
  | 'end-invitation';

export interface LogEntry {
  readonly number: number;
  readonly act: Act;
  /** Missing if the host did it from the command line. */
  readonly admin?: string;
  /** Whom it concerned, as they were called then. */
  readonly name: string;
  readonly detail: string;
  readonly date: number;
}

export const logPageSchema = z.object({
  /** The `number` of the last entry on the page before. */
  before: z.optional(z.pipe(z.coerce.number(), z.int32())),
});
