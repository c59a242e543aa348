/** The reasons that every client of protocol 1 knows. */
const FIRST_REFUSALS = {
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
} as const;

/** Sent only to a client that accepts `refusals`. Another gets `not-allowed`, with these words. */
const NEWER_REFUSALS = {
  'server-error': 'Something went wrong on the server',
  'server-busy': 'The server is too busy for another game: try again in a moment',
  'no-such-topic': 'There is no such topic',
  'too-many-topics': 'Too many subscriptions: end one first',
  'bad-rules': 'A game cannot be played under this rule file',
  'not-invited': 'This challenge is for another player',
} as const;

/** Every reason for which the server turns a message down. The app words them by code. */
export const REFUSALS = { ...FIRST_REFUSALS, ...NEWER_REFUSALS };

export type RefusalCode = keyof typeof REFUSALS;

export function firstVersionOf(code: RefusalCode): RefusalCode {
  return code in FIRST_REFUSALS ? code : 'not-allowed';
}

export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, detail?: string) {
    super(detail ? `${REFUSALS[code]} (${detail})` : REFUSALS[code]);
    this.code = code;
  }
}
