import type { Outcome } from '../rules/outcome.ts';
import type { Side } from '../rules/piece.ts';

/** As PGN writes it; `*` is a game without a result. */
export type GameResult = '1-0' | '0-1' | '1/2-1/2' | '*';

const HALF = '(?:1/2|½|0?[.,]5)';
const AGAINST = String.raw` ?[\p{Pd}−:]+ ?`;

/** The source of a pattern for every way that people write a result. It needs the `u` flag. */
export const RESULT_PATTERN = `1${AGAINST}0|0${AGAINST}1|${HALF}${AGAINST}${HALF}|1/2|½|\\*`;
const WHOLE_RESULT = new RegExp(`^(?:${RESULT_PATTERN})$`, 'u');

export function parseResult(text: string): GameResult | undefined {
  const result = text.replace(/[()]/g, '').trim();
  if (!WHOLE_RESULT.test(result)) return undefined;
  if (result === '*') return result;
  if (result.endsWith('0')) return '1-0';
  return result.endsWith('1') ? '0-1' : '1/2-1/2';
}

export function resultOf(outcome: Outcome | undefined): GameResult {
  if (!outcome || outcome.reason === 'aborted') return '*';
  if (!outcome.winner) return '1/2-1/2';
  return outcome.winner === 'white' ? '1-0' : '0-1';
}

export function winnerOf(result: GameResult): Side | undefined {
  if (result === '1-0') return 'white';
  return result === '0-1' ? 'black' : undefined;
}
