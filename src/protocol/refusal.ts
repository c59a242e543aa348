/** Every reason for which the server turns a message down. The app words them by code. */
export const REFUSALS = {
  'bad-message': 'The message does not fit the protocol',
  'wrong-version': 'This server speaks another version of the protocol: reload the app',
  'hello-first': 'The first message, and only the first, must be "hello"',
  'too-fast': 'Too many messages: slow down',
  'too-many-connections': 'Too many connections',
  'too-many-challenges': 'Too many open challenges: cancel one first',
  'too-many-games': 'Too many new games from this address: wait a little',
  'bad-position': 'A game cannot start from this position',
  'no-such-game': 'There is no such game',
  'seat-taken': 'Someone else has already accepted this challenge',
  'not-a-player': 'Only a player of this game can do that',
  'not-your-turn': 'It is not your turn',
  'illegal-move': 'That move is not legal',
  outdated: 'The game has moved on since then',
  'game-over': 'The game is over',
  'not-allowed': 'That is not possible at this point of the game',
  unavailable: 'The server cannot reach its database, so nothing was confirmed',
  'signed-out': 'This session has ended: sign in again',
  'account-needed': 'That needs an account',
  'account-closed': 'This account has been closed',
  'bad-name': 'A name has 2 to 20 letters or digits, with single spaces, hyphens or underscores',
  'name-taken': 'That name, or one that looks like it, is taken',
  'weak-password': 'A password has at least 8 characters, and is neither the name nor a common one',
  'wrong-password': 'The name or the password is wrong',
  'wrong-code': 'The name or the recovery code is wrong',
  'too-many-attempts': 'Too many attempts: wait a little',
  'has-rated-games': 'An account that has played rated games cannot become a bot',
  'rated-from-position': 'A rated game begins at the usual start',
  'no-such-player': 'There is no such player',
  'no-such-tournament': 'There is no such tournament',
  'not-yours': 'That is for someone else',
  'not-now': 'That is not possible at this point of the tournament',
  'entries-closed': 'The tournament takes no more players',
  'too-few-players': 'A round needs two players',
  'no-pairing': 'No round can be paired in which no two players meet again',
  removed: 'The organiser has removed you from this tournament',
  silenced: 'An organiser or an admin has silenced you',
  blocked: 'One of you has blocked the other',
  'too-many-blocks': 'Too many players are blocked: unblock one first',
  'invitation-needed': 'Signing up needs an invitation that is still valid',
  'no-such-line': 'That line is gone',
  'is-admin': 'Only the host can do that to an admin',
  'server-error': 'Something went wrong on the server',
  'server-busy': 'The server is too busy for another game: try again in a moment',
  'no-such-topic': 'There is no such topic',
  'too-many-topics': 'Too many subscriptions: end one first',
  'bad-rules': 'A game cannot be played under this rule file',
  'bad-plan': 'These conditional moves cannot be followed',
  'too-much-leave': 'You do not have that many days of leave left this year',
  'no-push-service': 'This server does not send to that push service',
  'not-invited': 'This challenge is for another player',
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, detail?: string) {
    super(detail ? `${REFUSALS[code]} (${detail})` : REFUSALS[code]);
    this.code = code;
  }
}

/** For a `catch` in which a refusal is no fault. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}
