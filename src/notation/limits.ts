import { type LimitFault, TriagonalError } from './error.ts';

/** For one game in a file or link. A file may hold any number of games. */
export const LIMITS: Readonly<Record<LimitFault, number>> = {
  'game-length': 50_000,
  'game-size': 5_000_000,
  'comment-size': 100_000,
  nesting: 200,
};

const EXCESS: Readonly<Record<LimitFault, (limit: string) => string>> = {
  'game-length': (limit) => `The game has more than ${limit} plies, variations included`,
  'game-size': (limit) => `The game or its line is longer than ${limit} characters`,
  'comment-size': (limit) => `A comment is longer than ${limit} characters`,
  nesting: (limit) => `Variations are nested more than ${limit} deep`,
};

export function limitExceeded(reason: LimitFault, line?: number): TriagonalError {
  const limit = LIMITS[reason];
  const message = EXCESS[reason](limit.toLocaleString('en'));
  return new TriagonalError('limit-exceeded', message, { reason, limit, line });
}
