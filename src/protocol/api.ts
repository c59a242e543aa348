// All that the server offers beside the games' own messages. Its handlers and the client's calls
// both take their types from here.

import type * as z from 'zod/mini';
import {
  type AccountDetails,
  confirmationSchema,
  credentialsSchema,
  passwordChangeSchema,
  recoverySchema,
  type SignedIn,
  signUpSchema,
} from './club/accounts.ts';
import { type ArchivePage, searchSchema, zoneSchema } from './club/archive.ts';
import { type LeaveInGame, leaveSchema, type OwnLeave } from './club/leave.ts';
import { type Listing, listingSchema, type Member, membersSchema } from './club/members.ts';
import type { ChatView, WallBoard } from './club/messages.ts';
import {
  type AccountListing,
  type ActOutcome,
  accountActSchema,
  accountSearchSchema,
  type Block,
  type ClubSettings,
  clubChangeSchema,
  encounterSchema,
  type Invitation,
  invitationSchema,
  type LogEntry,
  logPageSchema,
  type Report,
  reportSchema,
} from './club/moderation.ts';
import { endpointSchema, subscriptionSchema } from './club/push.ts';
import { type LadderRow, ladderSchema, type Profile, type RatingChanges } from './club/ratings.ts';
import { SYNC_TERMS, type SyncAnswer, syncSchema } from './club/sync.ts';
import {
  entrySchema,
  localeSchema,
  orderSchema,
  settingsSchema,
  type TournamentListing,
  type TournamentView,
} from './club/tournament.ts';
import type { Plan } from './plan.ts';
import { type Json, json, type RouteTable } from './route.ts';
import type { GameInPlay } from './summary.ts';

const PGN = 'application/x-chess-pgn';
const tournament = json<TournamentView>();

export const ROUTES = {
  'POST accounts': { who: 'anyone', input: signUpSchema, answer: json<SignedIn>() },
  'POST sessions': { who: 'anyone', input: credentialsSchema, answer: json<SignedIn>() },
  'POST recovery': { who: 'anyone', input: recoverySchema, answer: json<SignedIn>() },
  'DELETE sessions/:which': { who: 'account', answer: json<{ ended: number }>() },
  'GET account': { who: 'account', answer: json<AccountDetails>() },
  'POST account/password': { who: 'account', input: passwordChangeSchema, answer: json() },
  'POST account/recovery-code': {
    who: 'account',
    input: confirmationSchema,
    answer: json<{ recoveryCode: string }>(),
  },
  'POST account/bot-token': {
    who: 'account',
    input: confirmationSchema,
    answer: json<{ token: string }>(),
  },
  'POST account/sync': {
    who: 'account',
    input: syncSchema,
    answer: json<SyncAnswer>(),
    mostBytes: 2 * SYNC_TERMS.itemBytes,
  },
  'GET account/export': { who: 'account', answer: 'application/json' },
  'POST account/deletion': { who: 'account', input: confirmationSchema, answer: json() },

  'GET account/leave': { who: 'account', answer: json<OwnLeave>() },
  'POST account/leave': { who: 'account', input: leaveSchema, answer: json<OwnLeave>() },
  'DELETE account/leave': { who: 'account', answer: json<OwnLeave>() },
  'GET account/listing': { who: 'account', answer: json<Listing>() },
  'POST account/listing': { who: 'account', input: listingSchema, answer: json<Listing>() },
  'GET members': { who: 'anyone', input: membersSchema, answer: json<Member[]>() },

  'GET push': { who: 'anyone', answer: json<{ publicKey: string }>() },
  'POST push': { who: 'player', input: subscriptionSchema, answer: json() },
  'DELETE push': { who: 'player', input: endpointSchema, answer: json() },

  'GET ladder/:variant': { who: 'anyone', input: ladderSchema, answer: json<LadderRow[]>() },
  'GET players/:name': { who: 'anyone', answer: json<Profile>() },

  'GET games': { who: 'visitor', input: searchSchema, answer: json<ArchivePage>() },
  'GET games/rated-in-play': { who: 'player', answer: json<GameInPlay[]>() },
  'GET games.pgn': { who: 'visitor', input: searchSchema, answer: PGN },
  'GET games/:id.pgn': { who: 'anyone', input: zoneSchema, answer: PGN },

  'GET tournaments': { who: 'visitor', answer: json<TournamentListing[]>() },
  'POST tournaments': { who: 'player', input: settingsSchema, answer: tournament },
  'GET tournaments/:id': { who: 'visitor', answer: tournament },
  'GET tournaments/:id/games.pgn': { who: 'anyone', input: zoneSchema, answer: PGN },
  'GET tournaments/:id/standings.csv': { who: 'anyone', input: localeSchema, answer: 'text/csv' },
  'POST tournaments/:id/entry': { who: 'player', input: entrySchema, answer: tournament },
  'DELETE tournaments/:id/entry': { who: 'player', answer: tournament },
  'POST tournaments/:id/orders': { who: 'player', input: orderSchema, answer: tournament },
  'DELETE tournaments/:id': { who: 'visitor', answer: json() },
  'POST tournaments/:id/takeover': { who: 'admin', answer: tournament },

  'GET chat/unread': { who: 'player', answer: json<{ gameIds: string[] }>() },
  'POST reports': { who: 'player', input: reportSchema, answer: json() },
  'GET blocks': { who: 'player', answer: json<Block[]>() },
  'POST blocks': { who: 'player', input: encounterSchema, answer: json() },
  'DELETE blocks/:id': { who: 'player', answer: json() },

  'GET club': { who: 'anyone', answer: json<ClubSettings>() },
  'POST club': {
    who: 'admin',
    input: clubChangeSchema,
    answer: json<ClubSettings>(),
    mostBytes: 256 * 1024,
  },
  'GET admin/invitations': { who: 'admin', answer: json<Invitation[]>() },
  'POST admin/invitations': { who: 'admin', input: invitationSchema, answer: json<Invitation>() },
  'DELETE admin/invitations/:code': { who: 'admin', answer: json() },
  'GET admin/accounts': {
    who: 'admin',
    input: accountSearchSchema,
    answer: json<AccountListing[]>(),
  },
  'POST admin/accounts/:name': {
    who: 'admin',
    input: accountActSchema,
    answer: json<ActOutcome>(),
  },
  'GET admin/reports': { who: 'admin', answer: json<Report[]>() },
  'DELETE admin/reports/:id': { who: 'admin', answer: json() },
  'DELETE admin/lines/:id': { who: 'admin', answer: json() },
  'DELETE admin/challenges/:id': { who: 'admin', answer: json() },
  'GET admin/log': { who: 'admin', input: logPageSchema, answer: json<LogEntry[]>() },
} as const satisfies RouteTable;

/** What a subscriber is shown, by the part of a topic's name before its first slash. */
export interface Topics {
  tournament: TournamentView;
  'rating-changes': RatingChanges;
  chat: ChatView;
  sync: { revision: number };
  /** Without the privacy notice, which is long. */
  club: Omit<ClubSettings, 'privacy'> & { readonly hasPrivacy: boolean };
  /** For admins: how many are open. */
  reports: number;
  plan: Plan;
  leave: LeaveInGame;
}

/** The `data` of the `ok` that answers a request on the socket, for those that have any. */
export interface Replies {
  wall: WallBoard[];
}

type Routes = typeof ROUTES;
export type Route = keyof Routes;
export type FileRoute = { [R in Route]: Routes[R]['answer'] extends string ? R : never }[Route];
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
export type AnswerOf<R extends Route> = R extends Route
  ? Routes[R]['answer'] extends Json<infer Value>
    ? Value
    : never
  : never;

export type DataOf<Topic extends string> = {
  [Kind in keyof Topics]: Topic extends Kind | `${Kind}/${string}` ? Topics[Kind] : never;
}[keyof Topics] extends infer Data
  ? [Data] extends [never]
    ? unknown
    : Data
  : never;
export type ReplyOf<Type> = Type extends keyof Replies ? Replies[Type] : undefined;
