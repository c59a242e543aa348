// All that the server offers beside the games' own messages. Its handlers and the client's calls
// both take their types from here, and each side checks what the other sends.

import * as z from 'zod/mini';
import {
  accountSchema,
  confirmationSchema,
  credentialsSchema,
  passwordChangeSchema,
  recoverySchema,
  signedInSchema,
  signUpSchema,
} from './club/accounts.ts';
import { archivePageSchema, searchSchema, zoneSchema } from './club/archive.ts';
import { leaveInGameSchema, leaveSchema, ownLeaveSchema } from './club/leave.ts';
import { listingSchema, memberSchema, membersSchema } from './club/members.ts';
import { chatSchema, planSchema, wallBoardSchema } from './club/messages.ts';
import {
  accountActSchema,
  accountListingSchema,
  accountSearchSchema,
  actOutcomeSchema,
  blockSchema,
  clubChangeSchema,
  clubSchema,
  encounterSchema,
  invitationSchema,
  issuedSchema,
  logEntrySchema,
  logPageSchema,
  openReportSchema,
  reportSchema,
} from './club/moderation.ts';
import { endpointSchema, subscriptionSchema } from './club/push.ts';
import { ladderRowSchema, profileSchema, ratingChangesSchema } from './club/ratings.ts';
import { SYNC_TERMS, syncAnswerSchema, syncSchema } from './club/sync.ts';
import {
  entrySchema,
  localeSchema,
  orderSchema,
  settingsSchema,
  tournamentListingSchema,
  tournamentSchema,
} from './club/tournament.ts';
import { variantIdSchema } from './events.ts';
import type { RouteTable } from './route.ts';
import { count, type Shape } from './schema.ts';
import { gameInPlaySchema } from './summary.ts';

const PGN = 'application/x-chess-pgn';
const tournament = tournamentSchema;

export const ROUTES = {
  'POST accounts': { who: 'anyone', input: signUpSchema, answer: signedInSchema },
  'POST sessions': { who: 'anyone', input: credentialsSchema, answer: signedInSchema },
  'POST recovery': { who: 'anyone', input: recoverySchema, answer: signedInSchema },
  'DELETE sessions/:which': { who: 'account', answer: z.object({ ended: count }) },
  'GET account': { who: 'account', answer: accountSchema },
  'POST account/password': { who: 'account', input: passwordChangeSchema },
  'POST account/recovery-code': {
    who: 'account',
    input: confirmationSchema,
    answer: z.object({ recoveryCode: z.string() }),
  },
  'POST account/bot-token': {
    who: 'account',
    input: confirmationSchema,
    answer: z.object({ token: z.string() }),
  },
  'POST account/sync': {
    who: 'account',
    input: syncSchema,
    answer: syncAnswerSchema,
    mostBytes: 2 * SYNC_TERMS.itemBytes,
  },
  'GET account/export': { who: 'account', answer: 'application/json' },
  'POST account/deletion': { who: 'account', input: confirmationSchema },

  'GET account/leave': { who: 'account', answer: ownLeaveSchema },
  'POST account/leave': { who: 'account', input: leaveSchema, answer: ownLeaveSchema },
  'DELETE account/leave': { who: 'account', answer: ownLeaveSchema },
  'GET account/listing': { who: 'account', answer: listingSchema },
  'POST account/listing': { who: 'account', input: listingSchema, answer: listingSchema },
  'GET members': { who: 'anyone', input: membersSchema, answer: z.array(memberSchema) },

  'GET push': { who: 'anyone', answer: z.object({ publicKey: z.string() }) },
  'POST push': { who: 'player', input: subscriptionSchema },
  'DELETE push': { who: 'player', input: endpointSchema },

  'GET ladder/:variant': {
    who: 'anyone',
    input: z.object({ variant: variantIdSchema }),
    answer: z.array(ladderRowSchema),
  },
  'GET players/:name': { who: 'anyone', answer: profileSchema },

  'GET games': { who: 'visitor', input: searchSchema, answer: archivePageSchema },
  'GET games/rated-in-play': { who: 'player', answer: z.array(gameInPlaySchema) },
  'GET games.pgn': { who: 'visitor', input: searchSchema, answer: PGN },
  'GET games/:id.pgn': { who: 'anyone', input: zoneSchema, answer: PGN },

  'GET tournaments': { who: 'visitor', answer: z.array(tournamentListingSchema) },
  'POST tournaments': { who: 'player', input: settingsSchema, answer: tournament },
  'GET tournaments/:id': { who: 'visitor', answer: tournament },
  'GET tournaments/:id/games.pgn': { who: 'anyone', input: zoneSchema, answer: PGN },
  'GET tournaments/:id/standings.csv': { who: 'anyone', input: localeSchema, answer: 'text/csv' },
  'POST tournaments/:id/entry': { who: 'player', input: entrySchema, answer: tournament },
  'DELETE tournaments/:id/entry': { who: 'player', answer: tournament },
  'POST tournaments/:id/orders': { who: 'player', input: orderSchema, answer: tournament },
  'DELETE tournaments/:id': { who: 'visitor' },
  'POST tournaments/:id/takeover': { who: 'admin', answer: tournament },

  'GET chat/unread': { who: 'player', answer: z.object({ gameIds: z.array(z.string()) }) },
  'POST reports': { who: 'player', input: reportSchema },
  'GET blocks': { who: 'player', answer: z.array(blockSchema) },
  'POST blocks': { who: 'player', input: encounterSchema },
  'DELETE blocks/:id': { who: 'player' },

  'GET club': { who: 'anyone', answer: clubSchema },
  'POST club': {
    who: 'admin',
    input: clubChangeSchema,
    answer: clubSchema,
    mostBytes: 256 * 1024,
  },
  'GET admin/invitations': { who: 'admin', answer: z.array(issuedSchema) },
  'POST admin/invitations': { who: 'admin', input: invitationSchema, answer: issuedSchema },
  'DELETE admin/invitations/:code': { who: 'admin' },
  'GET admin/accounts': {
    who: 'admin',
    input: accountSearchSchema,
    answer: z.array(accountListingSchema),
  },
  'POST admin/accounts/:name': {
    who: 'admin',
    input: accountActSchema,
    answer: actOutcomeSchema,
  },
  'GET admin/reports': { who: 'admin', answer: z.array(openReportSchema) },
  'DELETE admin/reports/:id': { who: 'admin' },
  'DELETE admin/lines/:id': { who: 'admin' },
  'DELETE admin/challenges/:id': { who: 'admin' },
  'GET admin/log': { who: 'admin', input: logPageSchema, answer: z.array(logEntrySchema) },
} as const satisfies RouteTable;

/** What a subscriber is shown, by the part of a topic's name before its first slash. */
export const TOPICS = {
  tournament,
  'rating-changes': ratingChangesSchema,
  chat: chatSchema,
  sync: z.object({ revision: count }),
  /** Without the privacy notice, which is long. */
  club: z.extend(z.omit(clubSchema, { privacy: true }), { hasPrivacy: z.boolean() }),
  /** For admins: how many are open. */
  reports: count,
  plan: planSchema,
  leave: leaveInGameSchema,
};
export type Topics = { [Kind in keyof typeof TOPICS]: Shape<(typeof TOPICS)[Kind]> };

/** The `data` of the `ok` that answers a request on the socket, for those that have any. */
export const REPLIES = { wall: z.array(wallBoardSchema) };

type Routes = typeof ROUTES;
export type Route = keyof Routes;
export type RouteWith<Part> = { [R in Route]: Routes[R] extends Part ? R : never }[Route];
export type FileRoute = RouteWith<{ answer: string }>;
export type JsonRoute = Exclude<Route, FileRoute>;

type PartsOf<Path> = Path extends `${string}:${infer Rest}`
  ?
      | (Rest extends `${infer Name}${'/' | '.'}${string}`
          ? Exclude<Name, `${string}/${string}`>
          : Rest)
      | PartsOf<Rest>
  : never;
type PathInput<R> = { readonly [Name in PartsOf<R>]: string };

/** The path's parts and the query or body, in one object. */
export type InputOf<R extends Route> = PathInput<R> &
  (Routes[R] extends { input: infer Schema } ? z.input<Schema> : unknown);
/** The same once the server has checked it. */
export type CheckedInputOf<R extends Route> = PathInput<R> &
  (Routes[R] extends { input: infer Schema } ? z.output<Schema> : unknown);
/** A call may leave out an input of which nothing is required. */
export type ArgumentsOf<R extends Route> =
  Record<never, never> extends InputOf<R> ? [input?: InputOf<R>] : [input: InputOf<R>];
export type AnswerOf<R extends Route> =
  R extends RouteWith<{ answer: object }> ? Shape<Routes[R]['answer']> : Record<never, never>;

export type DataOf<Topic extends string> = {
  [Kind in keyof Topics]: Topic extends Kind | `${Kind}/${string}` ? Topics[Kind] : never;
}[keyof Topics] extends infer Data
  ? [Data] extends [never]
    ? unknown
    : Data
  : never;
export type ReplyOf<Type> = Type extends keyof typeof REPLIES
  ? Shape<(typeof REPLIES)[Type]>
  : undefined;
